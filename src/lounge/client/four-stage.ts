import { create } from '../../platform/create';
import type { DuelView, FourView } from '../protocol/messages';
import { duelNews } from './panels';
import { blockBoard, type Context, type Stage } from './stage';

type Board = HTMLElement & { play(column: number): Promise<void>; newGame(): Promise<void>; strings?: object };

/** Shows the player's own coin at once, and takes it back if the server does not agree. */
export class FourStage implements Stage {
  readonly element = create('div');
  private readonly board: Board;
  private view: DuelView;
  private shown = '';
  private replaying = false;

  constructor(
    private readonly context: Context,
    view: DuelView,
  ) {
    const names = [context.me, view.opponent].map(context.nameOf);
    const [first, second] = view.seat ? names.reverse() : names;
    this.view = view;
    this.board = context.newGame({
      rules: (view.play as FourView).rules,
      'player-1-name': first,
      'player-2-name': second,
      'no-undo': '',
    }) as Board;
    this.element.append(this.board);
    this.board.addEventListener('fs-move', (event) => {
      const { moves, column } = (event as CustomEvent<{ moves: string; column: number }>).detail;
      this.shown = moves;
      if (!this.replaying) context.send({ type: 'drop', ply: moves.length - 1, column });
    });
    const plays = (event: Event): boolean => !/^(Arrow|Home|End|Tab)/.test((event as KeyboardEvent).key ?? '');
    blockBoard(this.element, (event) => this.waits && plays(event), ['click', 'keydown']);
  }

  /** A game played to its end is free again, for Look back and its practice. */
  private get waits(): boolean {
    const { result, seat } = this.view;
    return result ? result.forfeit : this.shown.length % 2 !== seat;
  }

  show(view: DuelView): void {
    const { moves } = view.play as FourView;
    this.view = view;
    const theirs = !view.result && moves.length % 2 !== view.seat;
    const turn = view.result?.forfeit ? duelNews(this.context, view) : theirs && this.context.t('theirTurn');
    this.board.strings = turn ? { turn } : undefined;
    this.board.classList.toggle('finished', !!view.result && !view.result.forfeit);
    this.replaying = true;
    if (!moves.startsWith(this.shown)) {
      this.shown = '';
      void this.board.newGame();
    }
    for (const column of moves.slice(this.shown.length)) void this.board.play(Number(column));
    this.replaying = false;
  }
}
