import type { Refused } from '../../../core/game';
import { openLounge } from '../../../ui/lounge-page';
import { momentOf, wasHelpedAt, withHelpAt, withMoveAt } from '../coach/game-evidence';
import { losesAtOnce } from '../coach/threats';
import type { Controller } from '../controller';
import { columnOf, rowOf, type Player } from '../model/board';
import { LEVELS, type Level } from '../model/game';
import { after, lastCell, legalColumns, playerToMove, type Position } from '../model/position';
import { announceCoin } from '../narration';
import { thinker } from '../thinker';
import type { Activity, Scene } from './activity';
import { HintSteps } from './hint-steps';
import { LookBack } from './look-back';
import { ThinkAhead } from './think-ahead';
import { turnScene } from './turn-scene';

type Action = Scene['actions'][number];

/** After the coin has been drawn, so that looking for a chance never delays it. */
const EVIDENCE_DELAY_MS = 120;

/** The saved game. */
export class MatchPlay implements Activity {
  private hint!: HintSteps;
  /** A diagonal that did not count. */
  private dotted?: number[][];

  constructor(private readonly controller: Controller) {}

  get computersTurn(): boolean {
    const { match, over } = this.controller.session;
    return !over && playerToMove(match.state) === match.setup.computer;
  }

  /** Forgets what was said about the position before. */
  reset(): void {
    this.hint = new HintSteps(this.controller, this.controller.session.match.state);
    this.dotted = undefined;
  }

  scene(): Scene {
    const { controller, computersTurn, dotted, suggestedLevel: level } = this;
    const { t, given, shell, session } = controller;
    const { state: position, canceled, moves, setup } = session.match;
    const scene = {
      ...turnScene(controller, position, setup.computer),
      dotted,
      note: dotted ? t('diagonal') : controller.goalNote,
    };
    const puzzles: Action = ['puzzles', 'puzzles', () => shell.open('puzzles')];
    const lounge: Action = !!controller.props.lounge && ['lounge', 'lounge', () => openLounge(shell)];

    if (session.over) {
      return {
        ...scene,
        ...(canceled && { status: t('canceled'), player: null, open: false }),
        ...(level && { note: t(level > setup.level! ? 'harder' : 'easier', { name: t(`level${level}`) }) }),
        actions: [
          ['review', 'review', () => controller.begin(new LookBack(controller))],
          level ? ['level', `level${level}`, () => controller.newGameAt(level)] : lounge || puzzles,
          ['new-game', 'newGame', () => controller.newGame(), true],
        ],
      };
    }
    const undone = setup.computer && !computersTurn ? 2 : 1;
    // False until a person has moved: the computer's opening coin must not hide the puzzles.
    const canUndo = moves.length >= undone;
    return {
      ...scene,
      ...this.hint.scene(),
      actions: [
        // First, because Stencil would move it past a button that goes, and a moved button loses the focus.
        !given.noHints && position.moves.length && ['hint', 'hint', () => this.askHint()],
        !canUndo && puzzles,
        !canUndo && lounge,
        !given.noUndo && canUndo && ['undo', 'undo', () => this.undo(undone)],
        moves.length && ['cancel', 'cancelGame', () => shell.open('cancel')],
      ],
    };
  }

  press(column: number): Refused | void {
    const { controller } = this;
    const { state } = controller.session.match;
    const columns = legalColumns(state);
    const loses = (tried: number): boolean => losesAtOnce(state, tried);
    // Where every move loses, there is nothing to choose again.
    const asks = controller.setting('think-ahead') === 'on' && columns.includes(column) && loses(column);
    if (!asks || columns.every(loses)) return this.move(column);
    this.noteHelp();
    controller.begin(new ThinkAhead(controller, after(state, column), () => this.move(column)));
  }

  move(column: number, byComputer?: boolean): Refused | void {
    const { controller, dotted } = this;
    const { session, t, host } = controller;
    if (this.computersTurn && !byComputer) return { refused: 'not-your-turn' };
    const before = session.match.state;
    const { moment } = this;
    const helped = wasHelpedAt(session.rows, moment);
    const turn = session.play(column);
    if ('refused' in turn) return turn;

    const { match, facts } = turn;
    const { status, board } = match.state;
    const cell = lastCell(match.state)!;
    const diagonal = facts.find((fact) => fact.type === 'diagonal')?.lines;
    // The computer's reply comes too soon for a child to have read the note.
    this.dotted = diagonal ?? (byComputer && status === 'playing' ? dotted : undefined);
    if (!byComputer) this.recordChance(before, moment, column, helped);
    announceCoin(controller, diagonal && t('diagonal'));
    host.emit('fs-move', {
      player: board[cell] as Player,
      column: columnOf(cell),
      row: rowOf(cell),
      ...controller.describe(match),
    });
    if (status !== 'playing') host.emit('fs-game-end', controller.describe(match));
  }

  /** The level to offer after three wins, or three losses, in a row. */
  private get suggestedLevel(): Level | undefined {
    const { session, options } = this.controller;
    const { level } = session.match.setup;
    const [result, length = 0] = session.save.scores.value?.streak ?? [];
    if (length < 3 || options.noSettings || !level || level !== this.controller.setup().level) return undefined;
    return LEVELS.find(
      (other) => other === (result === `won${level}` ? level + 1 : result === `lost${level}` && level - 1),
    );
  }

  private get moment(): number {
    const { id, state } = this.controller.session.match;
    return momentOf(id, state);
  }

  private noteHelp(): void {
    const { session } = this.controller;
    // A game with no move yet gets another id at a reload, unless it is saved.
    if (!session.save.match.value) session.takeBack(0);
    session.record((rows) => withHelpAt(rows, this.moment));
  }

  private askHint(): void {
    if (this.computersTurn) return;
    this.noteHelp();
    this.hint.next();
  }

  private undo(count: number): void {
    const { controller } = this;
    const { session } = controller;
    const { match } = session;
    controller.sync();
    if (session.match !== match) return;
    session.takeBack(match.moves.length - count);
    controller.shell.say(controller.t('undone'), controller.status);
  }

  private recordChance(position: Position, moment: number, column: number, helped: boolean): void {
    const { session } = this.controller;
    const { save } = session;
    setTimeout(() => {
      const chance = thinker.now('chance', [position]);
      if (chance) session.record((rows) => withMoveAt(rows, moment, chance, column, helped), save);
    }, EVIDENCE_DELAY_MS);
  }
}
