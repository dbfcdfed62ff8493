import { Component, Element, Event, forceUpdate, h, Prop, type EventEmitter, type VNode } from '@stencil/core';
import { boardWords, type BoardPress, type LiveContents } from '../../../board/contents';
import { columnOf, rowOf } from '../../../board/geometry';
import { isRefused } from '../../../core/errors';
import type { ErrorCode } from '../../../core/error-codes';
import type { ErrorDetail } from '../../../core/events';
import { OptionReader } from '../../../core/option-reader';
import { isRightToLeft, translator, type Translate } from '../../../core/translate';
import { fourStrengthBoard } from '../../../locales/en';
import type { KeyOf } from '../../../locales/section';
import { findLocale, watchLanguage } from '../../../platform/language';
import { keepStyles } from '../../../platform/styles';
import type { Theme } from '../../../runtime/options';
import { Icon } from '../../../ui/icons';
import { onKeys } from '../../../ui/keys';
import { wireOnce } from '../../../ui/view';
import type { MoveDetail } from '../events';
import type { Rules } from '../model/board';
import { drop, lastCell, playerToMove, winnerOf, type Position } from '../model/position';
import { publicState } from '../model/public-state';
import { readDiagram, type Diagram } from './diagram';

type Words = Translate<KeyOf<'fourStrengthBoard'>>;

const TAG = 'four-strength-board';
const STEP_ICONS = { back: 'm15 5-7 7 7 7', next: 'm9 5 7 7-7 7' };

/** The latest move and the result, for a screen reader. */
function sayMove(t: Words, position: Position): string {
  const cell = lastCell(position);
  if (cell === undefined) return '';
  const name = t(position.board[cell] === 1 ? 'player1' : 'player2');
  const result = winnerOf(position) ? t('won', { name }) : position.status === 'tie' ? t('tie') : '';
  return `${t('dropped', { name, column: columnOf(cell), row: rowOf(cell) })} ${result}`.trim();
}

/**
 * The board of Four Strength alone: a diagram, a replay or an exercise. It stores nothing.
 *
 * @part board - The grid.
 * @part cell - Each of the 42 rectangles, in document order from the top left, row by row.
 * @part mark - Beside `cell`: a place that is listed in `marks`.
 * @part coin - Each coin on the board.
 * @part player-1 - Beside `coin`: a coin of Player 1.
 * @part player-2 - Beside `coin`: a coin of Player 2.
 * @part winning - Beside `coin`: a coin in a winning line.
 * @part back-button - The move before, in a replay.
 * @part next-button - The next move, in a replay.
 */
@Component({ tag: 'four-strength-board', styleUrl: 'four-strength-board.css', shadow: true })
export class FourStrengthBoard {
  @Element() element!: HTMLElement;

  /** The moves, as in `4453`, `4 4 5 3` or `4-4-5-3`. The game may be over. A coin that a reader drops is added to the property. */
  @Prop({ mutable: true }) position?: string;
  /** `straight` (default): four across or up wins. `classic`: diagonals win too. */
  @Prop() rules?: Rules;
  /** Places to mark, as column-row from the bottom left: `3-1 6-1`. Several are numbered in that order. */
  @Prop() marks?: string;
  /** Shows only this many moves. The property follows the steps of a replay. */
  @Prop({ mutable: true }) ply?: number | string;
  /** Adds Back and Next, and the arrow keys. */
  @Prop() replay?: boolean | string;
  /** A press fires `fs-move`, and drops the coin unless that is prevented. */
  @Prop() interactive?: boolean | string;
  /** `light` (default), `dark`, or `auto` to follow the device. */
  @Prop() theme?: Theme;

  /** A reader chose a column. The detail is the state after that move, and `preventDefault()` keeps the coin out. */
  @Event({ eventName: 'fs-move', cancelable: true }) fsMove!: EventEmitter<MoveDetail>;
  /** `position` or `marks` cannot be read. The code is `invalid-position` or `invalid-marks`. */
  @Event({ eventName: 'fs-error' }) fsError!: EventEmitter<ErrorDetail>;

  /** The moves on the board when a full column was pressed. */
  private refusedAt?: string;
  private readonly reader = new OptionReader(TAG, (warning) => console.warn(warning));
  private drawn?: Diagram;
  /** Whether the moves have changed since the first drawing, and whether by one more coin. */
  private change?: 'drop' | 'jump';
  private stopWatching?: () => void;

  connectedCallback(): void {
    keepStyles(this.element);
    this.stopWatching = watchLanguage(this.element, () => forceUpdate(this));
    // Its new place may have another language.
    forceUpdate(this);
  }

  disconnectedCallback(): void {
    this.stopWatching?.();
  }

  componentWillRender(): void {
    const before = this.drawn;
    const { shown, faults } = (this.drawn = this.read());
    if (before && before.shown.moves !== shown.moves)
      this.change = before.shown.moves === shown.moves.slice(0, -1) ? 'drop' : 'jump';
    for (const { refused: code, message = code } of faults) {
      if (before?.faults.some((fault) => fault.message === message)) continue;
      this.reader.warnOnce(message);
      // Once the page is read, so that a script below the element has added its listeners.
      const report = (): unknown =>
        setTimeout(() => this.fsError.emit({ game: TAG, code: code as ErrorCode, message }));
      if (document.readyState === 'loading') addEventListener('DOMContentLoaded', report);
      else report();
    }
  }

  private read(): Diagram {
    return readDiagram(this, this.reader);
  }

  private readonly press = ({ detail: { column } }: CustomEvent<BoardPress>): void => {
    const { position } = this;
    const { shown } = this.read();
    const played = drop(shown, column);
    this.refusedAt = isRefused(played) && played.refused === 'column-full' ? shown.moves : undefined;
    forceUpdate(this);
    if (isRefused(played)) return;
    const { state } = played;
    const move = {
      game: TAG,
      ...publicState(state),
      player: playerToMove(shown),
      column,
      row: rowOf(lastCell(state)!),
    };
    // A listener may have set the position itself, with its reply in it.
    if (this.fsMove.emit(move).defaultPrevented || this.position !== position) return;
    this.position = state.moves;
    this.ply = undefined;
  };

  private step(by: number): void {
    const { shown, length } = this.read();
    this.ply = Math.max(0, Math.min(shown.moves.length + by, length));
  }

  private readonly wireKeys = wireOnce((box) =>
    onKeys(box, ({ key }) => {
      const { replay, length } = this.drawn!;
      const right = box.dir === 'rtl' ? -1 : 1;
      const by = ({ ArrowLeft: -right, ArrowRight: right, Home: -length, End: length } as Record<string, number>)[key];
      if (!replay || by === undefined) return false;
      this.step(by);
      return true;
    }),
  );

  private contents(t: Words, { shown, marks }: Diagram): LiveContents {
    const last = lastCell(shown);
    return {
      coins: shown.board,
      won: shown.lines,
      last,
      // Until something moves, only the author's marks draw the eye.
      hidesLast: !this.change,
      falling: this.change === 'drop' ? [last!] : undefined,
      rings: marks.map((cell, at) => ({
        cell,
        sign: shown.board[cell] ? '' : marks.length > 1 ? `${at + 1}` : '!',
        words: t('mark', { number: at + 1 }),
      })),
    };
  }

  private steps(t: Words, { shown, length }: Diagram): VNode {
    const ply = shown.moves.length;
    // A disabled button would lose the focus, and with it the arrow keys.
    const button = (name: 'back' | 'next', by: number, isAtEnd: boolean): VNode => (
      <button part={`${name}-button`} aria-label={t(name)} aria-disabled={`${isAtEnd}`} onClick={() => this.step(by)}>
        <Icon path={STEP_ICONS[name]} />
      </button>
    );
    return (
      <div key="steps" class="steps">
        {button('back', -1, ply === 0)}
        <span key={ply}>{t('moveOf', { ply, length })}</span>
        {button('next', 1, ply === length)}
      </div>
    );
  }

  render(): VNode {
    const diagram = this.drawn!;
    const { shown, length, replay, interactive, theme } = diagram;
    const { lang, strings } = findLocale(TAG, this.element);
    const t: Words = translator(lang, [strings], fourStrengthBoard);
    const open = interactive && shown.status === 'playing';
    const step = replay ? `${t('moveOf', { ply: shown.moves.length, length })}. ` : '';
    const said = this.refusedAt === shown.moves ? t('full') : this.change && step + sayMove(t, shown);
    return (
      <div
        class={`box ${theme}`}
        lang={lang}
        dir={isRightToLeft(lang) ? 'rtl' : 'ltr'}
        tabindex={replay ? '-1' : undefined}
        ref={this.wireKeys}
      >
        <fs-board
          contents={this.contents(t, diagram)}
          words={boardWords(t, [t('player1'), t('player2')])}
          presses={interactive ? 'columns' : undefined}
          open={open}
          puzzle
          waiting={open ? playerToMove(shown) : undefined}
          ringPart="mark"
          onBoardPress={this.press}
        />
        {replay && this.steps(t, diagram)}
        <div key="voice" class="voice" aria-live="polite">
          {said}
        </div>
      </div>
    );
  }
}
