import type { RaceLink } from '../../games/battle-tans/model/race-link';
import { onTable, polygonsOf, shifted, TABLE, type Pose } from '../../games/battle-tans/model/pieces';
import { create } from '../../platform/create';
import type { DuelView, RaceView } from '../protocol/messages';
import { WEAPONS } from '../protocol/vocabulary';
import { icon, svg } from './art';
import { button, fill } from './dom';
import { duelNews } from './panels';
import { blockBoard, type Context, type Stage } from './stage';

type Table = HTMLElement & { raceLink: RaceLink; strings?: object };

const BEAT_MS = 100;

/** A tangram race: the player's own table, the weapons, and a window on the opponent's pieces. */
export class RaceStage implements Stage {
  readonly element = create('div');
  readonly panel = create('div', { className: 'race' });
  news = '';
  private readonly weapons = create('div', { className: 'weapons' });
  private readonly pieces = svg('path', {});
  private readonly window: SVGElement;
  private table?: Table;
  private readonly link: RaceLink = { reversed: false };
  private race?: RaceView;
  private frozen = false;
  private unsent?: Pose[];
  private windAngle = Math.random() * 2 * Math.PI;
  private readonly beat = setInterval(() => this.onBeat(), BEAT_MS);

  constructor(private readonly context: Context) {
    const viewBox = `0 0 ${TABLE.width} ${TABLE.height}`;
    this.window = svg(
      'svg',
      { class: 'window', viewBox, role: 'img', 'aria-label': context.t('theirPieces') },
      this.pieces,
    );
    this.panel.append(this.weapons);
    this.element.addEventListener('fs-move', (event) => {
      const { poses, status } = (event as CustomEvent<{ poses: Pose[]; status: string }>).detail;
      this.unsent = poses;
      if (status === 'won') this.flush();
    });
    blockBoard(this.element, () => this.frozen, ['pointerdown', 'click', 'keydown']);
  }

  show(view: DuelView): void {
    const before = this.race;
    const race = (this.race = view.play as RaceView);
    const { effect, taken } = race;
    const suffered = effect?.on === view.seat && !view.result ? effect.weapon : undefined;
    const banged = !!before && race.bangs !== before.bangs;

    if (race.round !== before?.round) this.lay(race);
    else if (banged) this.link.place?.(() => race.poses);
    if (banged) this.unsent = undefined;
    this.link.reversed = suffered === 'reversal';
    this.frozen = !!view.result || taken !== undefined || suffered === 'blackout';
    this.element.dataset.effect = suffered ?? '';

    this.news = view.result || view.opponentAway ? '' : this.newsOf(view, banged);
    // The table cannot know that the race has gone on without it.
    const build = view.result ? duelNews(this.context, view) : taken !== undefined && this.news;
    this.table!.strings = build ? { build } : undefined;
    fill(this.weapons, ...(view.result ? [] : this.weaponButtons(race)));
    if (race.theirPoses && !this.window.parentNode) this.panel.append(this.window);
    this.weapons.classList.toggle('many', this.weapons.childElementCount > 2);
    this.panel.hidden = !this.weapons.firstChild && !this.window.parentNode;
    this.pieces.setAttribute(
      'd',
      polygonsOf(race.theirPoses ?? [])
        .map((polygon) => `M${polygon.flat()}z`)
        .join(''),
    );
  }

  rejoined(): void {
    this.link.place?.((poses) => (this.unsent = poses));
    this.flush();
  }

  stop(): void {
    clearInterval(this.beat);
  }

  private newsOf({ play, seat, opponent }: DuelView, banged: boolean): string {
    const { t, nameOf, me } = this.context;
    const { effect, taken, scores } = play as RaceView;
    if (taken !== undefined) return t('taken', { name: nameOf(taken === seat ? me : opponent) });
    if (effect) return effect.on === seat ? t(`hit-${effect.weapon}`) : t('working', { weapon: t(effect.weapon) });
    if (banged) return t('hit-bang');
    return scores.some(Boolean) ? t('score', { mine: scores[seat], theirs: scores[1 - seat] }) : '';
  }

  /** One button for each kind, so that five weapons fit a phone. */
  private weaponButtons({ weapons, effect, taken }: RaceView): HTMLElement[] {
    const { t, send } = this.context;
    return WEAPONS.filter((weapon) => weapons.includes(weapon)).map((weapon) => {
      const count = weapons.filter((other) => other === weapon).length;
      const use = (): void => send({ type: 'weapon', index: this.race!.weapons.indexOf(weapon) });
      const label = create('span', {}, create('span', {}, t(weapon)), count > 1 ? ` ×${count}` : '');
      return button(`weapon-${weapon}`, [icon(weapon), label], use, {
        disabled: !!effect || taken !== undefined,
      });
    });
  }

  private lay({ puzzle, poses }: RaceView): void {
    const table = (this.table = this.context.newGame({ puzzle, 'no-timer': '' }) as Table);
    const hadFocus = this.element.matches(':focus-within');
    table.raceLink = this.link;
    this.unsent = undefined;
    this.element.replaceChildren(table);
    this.link.place!(() => poses);
    if (hadFocus) requestAnimationFrame(() => table.shadowRoot!.querySelector<HTMLElement>('[part~=piece]')?.focus());
  }

  private onBeat(): void {
    if (this.element.dataset.effect === 'wind') {
      this.windAngle += Math.random() - 0.5;
      const blow = (pose: Pose, piece: number): Pose => {
        const speed = 0.03 + 0.1 * Math.random();
        return onTable(piece, shifted(pose, [speed * Math.cos(this.windAngle), speed * Math.sin(this.windAngle)]));
      };
      this.link.place?.(
        (poses, held) => (this.unsent = poses.map((pose, piece) => (piece === held ? pose : blow(pose, piece)))),
      );
    }
    this.flush();
  }

  private flush(): void {
    if (this.unsent) this.context.send({ type: 'poses', round: this.race!.round, poses: this.unsent });
    this.unsent = undefined;
  }
}
