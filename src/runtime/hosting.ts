import { refuse, type Refused } from '../core/errors';
import type { SaveStorage } from '../core/saved-record';
import { HostSave, type HostPorts } from './host-save';
import type { SaveNames } from './save-names';

const LEFT_BEHIND = refuse(
  'save-left-behind',
  'Work from before the learner or storage changed is not saved. It is kept until this page closes.',
);

/** One element's use of `saveStorage`, through every change of that object and of the learner. */
export class Hosting {
  /** Missing unless the host has a storage of its own. */
  save?: HostSave;
  private given?: SaveStorage;
  private inPage = false;
  /** Earlier saves whose writes are still on their way. */
  private left: HostSave[] = [];

  constructor(
    private readonly ports: HostPorts,
    private readonly onChange: () => void,
  ) {}

  get waiting(): boolean {
    return !!this.save?.waiting;
  }

  get problems(): Refused[] {
    const own = this.save?.problem;
    return [...(own ? [own] : []), ...(this.left.some(({ stuck }) => stuck) ? [LEFT_BEHIND] : [])];
  }

  setInPage(inPage: boolean): void {
    if (inPage === this.inPage) return;
    this.inPage = inPage;
    if (inPage) this.save?.join(this.onChange);
    else this.save?.pause(this.onChange);
  }

  /** Is this, as far as is known, the storage that the save came from? Many hosts make a new object at each render. */
  staysWith(host: SaveStorage | undefined): boolean {
    const { save, given } = this;
    this.given = host;
    if (!save || !host) return !save && !host;
    if (host !== given) save.offer(host);
    return !save.outdated;
  }

  /** Goes on to another save, once the game has written its last to this one. */
  move(host: SaveStorage | undefined, names: SaveNames, writeLast: () => void): void {
    const { save, onChange } = this;
    save?.leave(onChange);
    writeLast();
    this.left = [...this.left, ...(save ? [save] : [])].filter(({ owes }) => owes);
    this.given = host;
    this.save = host && HostSave.open(host, names, this.ports);
    this.save?.join(onChange);
  }
}
