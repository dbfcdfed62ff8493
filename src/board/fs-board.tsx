import { Component, Element, Event, h, Host, Prop, type EventEmitter, type VNode } from '@stencil/core';
import type { Player } from '../core/two-players';
import { Coin } from '../ui/coin';
import { Icon } from '../ui/icons';
import { guardPresses } from '../ui/presses';
import { cellLabel, drawCell, looksOf, type CellLook } from './cell';
import type { BoardPress, BoardWords, LiveContents, Presses } from './contents';
import { ALL_COLUMNS, COLUMNS, ROWS } from './geometry';
import { wireBoard } from './input';
import { Lines, Reasons } from './lines';
import { PlateBack, PlateFace, PLATE_WIDTH } from './plate';

const ROW_STARTS = Array.from({ length: ROWS }, (_, row) => row * COLUMNS);

function drawNumbers(icon?: string): VNode[] {
  return ALL_COLUMNS.map((column) => (
    <div key={`${column} ${!icon}`} class={icon && 'tappable'} data-cell={column - 1} data-place={column}>
      <span>{column}</span>
      {icon && <Icon path={icon} />}
    </div>
  ));
}

/**
 * The one live board. It draws plain values, sends presses, and knows no rules.
 *
 *     <fs-board contents={{ coins, won }} words={boardWords(t, names)} presses="cells" onBoardPress={…} />
 *
 * It has no shadow root, so its parts belong to the element around it, whose stylesheet imports `board/board.css`
 * and `ui/coin.css`. It is as wide as its place. For paper, or many small boards, `BoardPicture` draws the same
 * contents as one SVG.
 */
@Component({ tag: 'fs-board' })
export class FsBoard {
  @Element() element!: HTMLElement;

  @Prop() contents!: LiveContents;
  @Prop() words!: BoardWords;
  /** Without it the board is a picture, which takes no focus and no press. */
  @Prop() presses?: Presses;
  /** A press would do something now. */
  @Prop() open = false;
  /** The coin that waits over the pointed column. */
  @Prop() waiting?: Player;
  /** The path of an icon that waits there instead. On a puzzle every column shows it, so that it hints at none. */
  @Prop() waitingIcon?: string;
  /** Nothing waits there until a mouse or a key points, since on a puzzle that would pass for a hint. */
  @Prop() puzzle = false;
  /** The part that a cell with a ring has beside `cell`. */
  @Prop() ringPart = 'threat';
  /** It is in a game's frame, which sizes it and guards its presses, and anywhere in which the digit keys work. */
  @Prop() framed = false;

  @Event({ bubbles: false, composed: false }) boardPress!: EventEmitter<BoardPress>;

  private readonly plateBack = (<PlateBack />);
  private readonly plateFace = (<PlateFace />);
  private readonly numbers = drawNumbers();
  /** Each cell as last drawn. Given the same node again, Stencil leaves the cell alone. */
  private cells: { key: string; node: VNode }[] = [];
  private cellsKey = '';
  private sizer?: ResizeObserver;

  connectedCallback(): void {
    if (this.framed) return;
    // The layout is in percentages. Only rims, signs and the fall need to know the size of a cell.
    this.sizer = new ResizeObserver(([{ contentRect }]) => {
      this.element.style.fontSize = `${contentRect.width / PLATE_WIDTH}px`;
    });
    this.sizer.observe(this.element);
  }

  disconnectedCallback(): void {
    this.sizer?.disconnect();
  }

  componentDidLoad(): void {
    const { element, framed } = this;
    if (!framed) guardPresses(element);
    wireBoard(element, (framed && element.closest('.main')) || element, (press) => {
      if (this.presses) this.boardPress.emit(press);
    });
  }

  componentShouldUpdate(value: unknown, before: unknown): boolean {
    return JSON.stringify(value) !== JSON.stringify(before);
  }

  private drawCells(looks: (CellLook | undefined)[]): VNode[] {
    const { words, presses, ringPart } = this;
    const cellsKey = JSON.stringify([words, presses, ringPart]);
    const drawn = cellsKey === this.cellsKey ? this.cells : [];
    this.cellsKey = cellsKey;
    this.cells = looks.map((look, cell) => {
      const key = look ? JSON.stringify(look) : '';
      return drawn[cell]?.key === key ? drawn[cell] : { key, node: drawCell({ cell, look, words, presses, ringPart }) };
    });
    return this.cells.map(({ node }) => node);
  }

  /** A picture has no cells to visit, so its label lists what is on it. */
  private label(looks: (CellLook | undefined)[]): string {
    const { words, presses } = this;
    if (presses) return words.board;
    return [words.board, ...looks.flatMap((look, cell) => (look ? cellLabel(cell, look, words) : []))].join('. ');
  }

  render(): VNode {
    const { contents, presses, open, puzzle, waiting, waitingIcon } = this;
    const { won = [], dotted = [], reasons = [], inTurn = [], falling, stopped = false, over = false } = contents;
    const looks = looksOf(contents);
    const cells = this.drawCells(looks);
    return (
      <Host
        class={{ table: true, open, puzzle, over: over || won.length > 0, live: !!falling }}
        style={{ '--wait': `${Math.max(0, inTurn.length - 1)}` }}
      >
        <div class="rail" aria-hidden="true">
          {puzzle && waitingIcon ? drawNumbers(waitingIcon) : this.numbers}
          <div class="pointer">{waitingIcon ? <Icon path={waitingIcon} /> : waiting && <Coin player={waiting} />}</div>
        </div>
        <div class="plate">
          {this.plateBack}
          <div part="board" role={presses ? 'grid' : 'img'} aria-label={this.label(looks)}>
            {ROW_STARTS.map((start) => (
              <div role={presses && 'row'}>{cells.slice(start, start + COLUMNS)}</div>
            ))}
          </div>
          {this.plateFace}
          <Reasons runs={reasons} stopped={stopped} />
          <Lines won={won} dotted={dotted} />
        </div>
      </Host>
    );
  }
}
