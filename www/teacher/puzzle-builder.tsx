import { Component, Event, h, Host, Prop, State, Watch, type EventEmitter, type VNode } from '@stencil/core';
import { isRefused } from '../../src/core/errors';
import type { Rules } from '../../src/games/four-strength/model/board';
import { parsePosition, readPosition } from '../../src/games/four-strength/model/notation';
import { playerToMove } from '../../src/games/four-strength/model/position';
import { SKILLS } from '../../src/games/four-strength/model/skills';
import { Button } from '../../src/ui/page-parts';
import { siteAddress } from '../shared/address';
import { Input, listItems, valueOf } from '../shared/controls';
import { DiagramOffer } from '../shared/diagram-offer';
import { textsIn, wordsOnBoard } from '../shared/texts';
import { foursOn } from '../whiteboard/picture';
import type { GameDraft } from './draft';
import { describeAnswer, ownPositions } from './puzzle-checks';

/** Ticks for the skills, and a board on which to play out one's own positions. */
@Component({ tag: 'puzzle-builder' })
export class PuzzleBuilder {
  @Prop() rules!: Rules;
  @Prop() skills: string[] = [];
  @Prop() positions = '';
  /** The site's address for others, as the teacher typed it. */
  @Prop() site = '';
  @Event() edit!: EventEmitter<Partial<GameDraft>>;
  @State() moves = '';

  /** Other rules may end the game sooner. */
  @Watch('rules')
  keepLegalMoves(): void {
    while (isRefused(readPosition(this.moves, this.rules))) this.takeBack();
  }

  private play(column: number): void {
    if (!isRefused(readPosition(this.moves + column, this.rules))) this.moves += column;
  }

  private takeBack = (): void => {
    this.moves = this.moves.slice(0, -1);
  };

  private add = (): void => {
    this.edit.emit({ positions: `${this.positions.trim()}\n${this.moves}`.trim() });
    this.moves = '';
  };

  private toggle = (event: InputEvent): void => {
    const skills = SKILLS.filter((skill) => this.skills.includes(skill) !== (skill === valueOf(event)));
    this.edit.emit({ skills });
  };

  render(): VNode {
    const { rules, moves, positions } = this;
    const texts = textsIn('en');
    const position = parsePosition(moves, rules);
    const won = foursOn(position.board, rules);
    const site = siteAddress(this.site.trim());
    const own = ownPositions({ rules, puzzles: positions });
    return (
      <Host class="fields">
        <fieldset onInput={this.toggle}>
          <legend>Skills (none ticked means all)</legend>
          {SKILLS.map((skill) => (
            <Input label={texts.t(skill)} type="checkbox" value={skill} checked={this.skills.includes(skill)} />
          ))}
        </fieldset>
        <details>
          <summary>My own positions</summary>
          <div class="fields">
            Play the moves, then add the position.
            <fs-board
              contents={{ coins: position.board, won }}
              words={wordsOnBoard(texts)}
              presses="columns"
              open={!won.length}
              waiting={won.length ? undefined : playerToMove(position)}
              onBoardPress={({ detail }) => this.play(detail.column)}
            />
            <p class="row">
              <Button id="add-position" main label="Add this position" onClick={this.add} />
              <Button id="take-back" label="Undo" aria-disabled={String(!moves)} onClick={this.takeBack} />
            </p>
            {site && <DiagramOffer site={site} texts={texts} moves={moves} rules={rules} />}
            <label htmlFor="positions">Or type the columns, one position a line</label>
            <textarea
              id="positions"
              rows={3}
              placeholder="4 4 5 5"
              value={positions}
              onInput={(event) => this.edit.emit({ positions: valueOf(event) })}
            />
            <ul id="answers" aria-live="polite">
              {listItems(own.map((each) => describeAnswer(each, rules)))}
            </ul>
          </div>
        </details>
      </Host>
    );
  }
}
