import type { RaceLink } from '../../games/battle-tans/model/race-link';
import { onTable, polygonsOf, shifted, TABLE, type Pose } from '../../games/battle-tans/model/pieces';
import { create } from '../../platform/create';
import type { DuelView, RaceView } from '../protocol/messages';
import { button, fill } from './dom';
import { blockBoard, type Context, type Stage } from './stage';

type Table = HTMLElement & { getState(): Promise<object>; raceLink: RaceLink };

const BEAT_MS = 100;
const SVG = 'http://www.w3.org/2000/svg';

/** A tangram race: the player's own table, the weapons, and a window on the opponent's pieces. */
export class RaceStage implements Stage {
  readonly element = create('div');
  readonly panel = create('div', { className: 'race' });
  private readonly news = create('p', { role: 'status' });
  private readonly weapons = create('div', { className: 'row' });
  private readonly window = document.createElementNS(SVG, 'svg');
  private readonly pieces = document.createElementNS(SVG, 'path');
  private readonly link: RaceLink = { reversed: false };
  private race?: RaceView;
  private frozen = false;
  private unsent?: Pose[];
  private windAngle = Math.random() * 2 * Math.PI;
  private readonly beat = setInterval(() => this.onBeat(), BEAT_MS);

  constructor(private readonly context: Context) {
    this.window.setAttribute('viewBox', `0 0 ${TABLE.width} ${TABLE.height}`);
    Object.assign(this.window, { role: 'img', ariaLabel: context.t('theirPieces') });
    this.window.append(this.pieces);
    this.panel.append(create('div', {}, this.news, this.weapons), this.window);
    this.element.addEventListener('fs-move', (event) => {
      const { poses, status } = (event as CustomEvent<{ poses: Pose[]; status: string }>).detail;
      this.unsent = poses;
      if (status === 'won') this.flush();
    });
    blockBoard(this.element, () => this.frozen, ['pointerdown', 'click', 'keydown']);
  }

  show(view: DuelView): void {
    const { t, send, nameOf, me } = this.context;
    const before = this.race;
    const race = (this.race = view.play as RaceView);
    const { effect, taken, scores } = race;
    const suffered = effect?.on === view.seat && !view.result ? effect.weapon : undefined;
    const banged = !!before && race.bangs !== before.bangs;

    if (race.round !== before?.round) this.lay(race);
    else if (banged) this.link.place?.(() => race.poses);
    if (banged) this.unsent = undefined;
    this.link.reversed = suffered === 'reversal';
    this.frozen = !!view.result || taken !== undefined || suffered === 'blackout';
    this.element.dataset.effect = suffered ?? '';

    const score = t('score', { mine: scores[view.seat], theirs: scores[1 - view.seat] });
    const news =
      taken !== undefined
        ? t('taken', { name: nameOf(taken === view.seat ? me : view.opponent) })
        : suffered
          ? t(`hit-${suffered}`)
          : banged
            ? t('hit-bang')
            : effect
              ? t('working', { weapon: t(effect.weapon) })
              : '';
    fill(this.news, `${score} ${news}`);
    const disabled = !!effect || taken !== undefined;
    fill(
      this.weapons,
      ...(view.result ? [] : race.weapons).map((weapon, index) =>
        button(`weapon-${weapon}`, t(weapon), () => send({ type: 'weapon', index }), {
          disabled,
          value: String(index),
        }),
      ),
    );
    this.window.style.display = race.theirPoses ? '' : 'none';
    this.pieces.setAttribute(
      'd',
      polygonsOf(race.theirPoses ?? [])
        .map((polygon) => `M${polygon.flat()}z`)
        .join(''),
    );
  }

  stop(): void {
    clearInterval(this.beat);
  }

  private lay({ puzzle, poses }: RaceView): void {
    const table = this.context.newGame({ puzzle, 'no-timer': '' }) as Table;
    const hadFocus = this.element.matches(':focus-within');
    table.raceLink = this.link;
    this.unsent = undefined;
    this.element.replaceChildren(table);
    // Any call makes the element read its properties, and so fill in the link.
    void table.getState();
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
