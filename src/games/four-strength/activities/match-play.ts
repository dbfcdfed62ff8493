import { isRefused, type Result } from '../../../core/errors';
import { matchOutcome, playMove, replay } from '../../../core/match';
import { FRIEND } from '../../../core/two-players';
import type { Action } from '../../../runtime/app';
import { computersTurn } from '../../../runtime/computer';
import { goalNote } from '../../../runtime/seats';
import { chosen, gameAction, pageAction, present } from '../../../runtime/snapshot';
import { momentOf, wasHelpedAt, withHelpAt } from '../coach/game-evidence';
import { isDone, resultOf } from '../coach/record';
import { losesAtOnce } from '../coach/threats';
import { columnOf, otherPlayer, rowOf } from '../model/board';
import { fourStrength, LEVELS, type Level } from '../model/game';
import { lastCell, legalColumns, playerToMove, winnerOf } from '../model/position';
import { sayCoin, tuneOf } from '../narration';
import { puzzlesOf, setupOf } from '../setup';
import type { ActivityRules, Intent, MatchPlay, Snapshot, Update } from '../types';
import { gameAsked, withGameEnded } from '../unit/record';
import { askForCoin, duelMoment, fourDuel } from './duel';
import { hintMoment, hintTasks } from './hints';
import { begin, GAME, mapAction, replyTo, turnMoment } from './turns';

const STAND_BY_MS = 2500;
const LONG_STREAK = 3;

export function isComputersTurn({ match }: Snapshot): boolean {
  return !matchOutcome(fourStrength, match) && playerToMove(match.state) === match.setup.computer;
}

function hasBeatenComputer({ match: { state, setup } }: Snapshot): boolean {
  return !!setup.computer && winnerOf(state) === otherPlayer(setup.computer);
}

/** How many games in a row have ended as the last one did. */
function streakOf({ scores }: Snapshot, result: string): number {
  return scores.streak?.[0] === result ? scores.streak[1] : 0;
}

/** The next animal after a win, and the one before after three losses in a row. */
function suggestedLevel(snapshot: Snapshot): Level | undefined {
  const { level } = snapshot.match.setup;
  const { noSettings, activity } = snapshot.options;
  if (noSettings || activity === 'unit' || !level || level !== setupOf(snapshot).level) return undefined;
  const step = hasBeatenComputer(snapshot) ? 1 : streakOf(snapshot, `lost${level}`) >= LONG_STREAK ? -1 : NaN;
  return LEVELS.find((other) => other === level + step);
}

function resultNote(snapshot: Snapshot, offered: Level | undefined): string | undefined {
  const { t, match } = snapshot;
  const { level } = match.setup;
  const won = hasBeatenComputer(snapshot);
  if (offered && (!won || streakOf(snapshot, `won${level}`) >= LONG_STREAK))
    return t(won ? 'harder' : 'easier', { name: t(`level${offered}`) });
  return won ? t('beat', { name: t(`level${level!}`) }) : undefined;
}

/** One move, or the pair against the computer. */
function movesToUndo(snapshot: Snapshot): number {
  return snapshot.match.setup.computer && !isComputersTurn(snapshot) ? 2 : 1;
}

export function undo(snapshot: Snapshot): Update {
  const { id, setup, moves } = snapshot.match;
  const match = replay(fourStrength, id, setup, moves.slice(0, -movesToUndo(snapshot)));
  return { match, say: ({ status }) => [snapshot.t('undone'), status] };
}

/** A move in the saved game, by a person or by the computer. */
export function dropCoin(snapshot: Snapshot, column: number, byComputer?: boolean): Result<Update> {
  const { ui, rows, t } = snapshot;
  if (isComputersTurn(snapshot) && !byComputer) return { refused: 'not-your-turn' };
  const turn = playMove(fourStrength, snapshot.match, column);
  if (isRefused(turn)) return turn;

  const { match, facts } = turn;
  const position = snapshot.match.state;
  const cell = lastCell(match.state)!;
  const diagonal = facts.find((fact) => fact.type === 'diagonal')?.lines;
  const shown = ui.activity.kind === 'game' ? ui.activity : undefined;
  // The computer's reply comes too soon for a child to have read the note.
  const dotted = diagonal ?? (byComputer && match.state.status === 'playing' ? shown?.dotted : undefined);
  const moment = momentOf(match.id, position);
  // Between two friends, nobody knows which side is hers.
  const isHers = !!match.setup.computer && !byComputer;
  const unjudged = isHers ? [{ position, moment, column, helped: wasHelpedAt(rows, moment) }] : [];
  const endsUnitGame = snapshot.options.activity === 'unit' && match.state.status !== 'playing';
  return {
    match,
    ...(endsUnitGame && { rows: withGameEnded(rows, !byComputer && match.state.status === 'won') }),
    moved: { player: playerToMove(position), column: columnOf(cell), row: rowOf(cell) },
    ui: {
      activity: { ...GAME, dotted },
      settled: shown ? ui.settled : position,
      unjudged: [...ui.unjudged, ...unjudged],
    },
    say: sayCoin(snapshot, diagonal && t('diagonal')),
    sound: tuneOf(match.state),
  };
}

/** A game with no move yet is saved too, or a reload would give it another id and forget the help. */
function noteHelp({ match, rows }: Snapshot): Update {
  return { rows: withHelpAt(rows, momentOf(match.id, match.state)), ...(!match.moves.length && { match }) };
}

function nextSkill(snapshot: Snapshot): string | undefined {
  const { t, rows } = snapshot;
  const next = puzzlesOf(snapshot).find((puzzle) => !isDone(resultOf(rows, puzzle)));
  return next && t('nextSkill', { skill: t(next.rung) });
}

function actionsOf(snapshot: Snapshot, level: Level | undefined): Action<Intent>[] {
  const { match, options, t } = snapshot;
  const inUnit = options.activity === 'unit';
  const puzzles = inUnit ? mapAction(snapshot, gameAsked(snapshot.rows).week) : pageAction('puzzles', t('puzzles'));
  const lounge = options.hasLounge && !inUnit && pageAction('lounge', t('lounge'));
  if (matchOutcome(fourStrength, match)) {
    const climbs = !!level && hasBeatenComputer(snapshot);
    // In the unit the way on leads over the map.
    const leaves = inUnit && !match.canceled;
    return present<Action<Intent>>(
      { name: 'review', label: t('review'), intent: begin({ kind: 'look-back' }) },
      level
        ? {
            name: 'level',
            label: t('playNext', { name: t(`level${level}`) }),
            intent: { type: 'play-level', level },
            primary: climbs,
          }
        : lounge || { ...puzzles, primary: leaves },
      { name: 'new-game', label: t('newGame'), intent: { type: 'new-game' }, primary: !climbs && !leaves },
    );
  }
  // False until a person has moved: the computer's opening coin must not hide the puzzles.
  const canUndo = match.moves.length >= movesToUndo(snapshot);
  return present<Action<Intent>>(
    // First, because Stencil would move it past a button that goes, and a moved button loses the focus.
    !options.noHints &&
      !!match.state.moves && {
        name: 'hint',
        label: t('hint'),
        intent: { type: 'hint' },
        idle: isComputersTurn(snapshot),
      },
    !match.state.moves && !options.noSettings && !inUnit && pageAction('opponent', t('animals')),
    !canUndo && { ...puzzles, detail: match.state.moves || inUnit ? undefined : nextSkill(snapshot) },
    !canUndo && lounge,
    canUndo && !options.noUndo && { name: 'undo', label: t('undo'), intent: { type: 'undo', from: match } },
    // The game waits for her, so there is no need to cancel it.
    inUnit ? canUndo && puzzles : gameAction(fourStrength, snapshot),
  );
}

export const matchPlay: ActivityRules<MatchPlay> = {
  moment(snapshot, { hint, dotted }) {
    const { match, options, t } = snapshot;
    const { state, setup, canceled } = match;
    const turn = turnMoment(snapshot, state, setup.computer);
    const level = matchOutcome(fourStrength, match) && suggestedLevel(snapshot);
    const askedName = t(`level${Number(options.level.given) as Level}`);
    const moment = {
      ...turn,
      ...(canceled && { status: t('canceled'), player: null, open: false, canceled }),
      dotted,
      medal: hasBeatenComputer(snapshot),
      note:
        resultNote(snapshot, level) ?? (dotted ? t('diagonal') : goalNote(snapshot, setup.level ?? FRIEND, askedName)),
      ...hintMoment(snapshot, state, turn.names, hint),
      actions: actionsOf(snapshot, level),
    };
    return fourDuel(snapshot) ? duelMoment(snapshot, moment) : moment;
  },

  press(snapshot, _, column) {
    if (fourDuel(snapshot)) return askForCoin(snapshot, column);
    const { state } = snapshot.match;
    const columns = legalColumns(state);
    const loses = (tried: number): boolean => losesAtOnce(state, tried);
    const asks = chosen(snapshot, snapshot.options.thinkAhead) === 'on' && columns.includes(column) && loses(column);
    // Where every move loses, there is nothing to choose again.
    if (!asks || columns.every(loses)) return dropCoin(snapshot, column);
    return { ...noteHelp(snapshot), next: begin({ kind: 'think-ahead', column }) };
  },

  noteHint: noteHelp,

  tasks(snapshot, { hint }) {
    const { state } = snapshot.match;
    if (!isComputersTurn(snapshot)) return hintTasks(state, hint);
    return computersTurn(snapshot, { ...replyTo(snapshot, state), standByMs: STAND_BY_MS });
  },
};
