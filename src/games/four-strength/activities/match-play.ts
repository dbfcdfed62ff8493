import { isRefused, type Result } from '../../../core/errors';
import { matchOutcome, playMove, replay } from '../../../core/match';
import { FRIEND } from '../../../core/two-players';
import type { Action } from '../../../runtime/app';
import { computersTurn } from '../../../runtime/computer';
import { goalNote } from '../../../runtime/seats';
import { chosen, gameAction, pageAction, present } from '../../../runtime/snapshot';
import { momentOf, wasHelpedAt, withHelpAt } from '../coach/game-evidence';
import { losesAtOnce } from '../coach/threats';
import { columnOf, rowOf } from '../model/board';
import { fourStrength, LEVELS, type Level } from '../model/game';
import { lastCell, legalColumns, playerToMove } from '../model/position';
import { sayCoin, tuneOf } from '../narration';
import { setupOf } from '../setup';
import type { ActivityRules, Intent, MatchPlay, Snapshot, Update } from '../types';
import { hintMoment, hintTasks } from './hints';
import { begin, GAME, replyTo, turnMoment } from './turns';

const STAND_BY_MS = 2500;

export function isComputersTurn({ match }: Snapshot): boolean {
  return !matchOutcome(fourStrength, match) && playerToMove(match.state) === match.setup.computer;
}

/** The level to offer after three wins, or three losses, in a row. */
function suggestedLevel(snapshot: Snapshot): Level | undefined {
  const { level } = snapshot.match.setup;
  const [result, length = 0] = snapshot.scores.streak ?? [];
  if (length < 3 || snapshot.options.noSettings || !level || level !== setupOf(snapshot).level) return undefined;
  const step = { [`won${level}`]: 1, [`lost${level}`]: -1 }[result!];
  return LEVELS.find((other) => other === level + step);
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
  const unjudged = byComputer ? [] : [{ position, moment, column, helped: wasHelpedAt(rows, moment) }];
  return {
    match,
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

function actionsOf(snapshot: Snapshot, level: Level | undefined): Action<Intent>[] {
  const { match, options, t } = snapshot;
  const puzzles = pageAction('puzzles', t('puzzles'));
  const lounge = options.hasLounge && pageAction('lounge', t('lounge'));
  if (matchOutcome(fourStrength, match)) {
    return present<Action<Intent>>(
      { name: 'review', label: t('review'), intent: begin({ kind: 'look-back' }) },
      level ? { name: 'level', label: t(`level${level}`), intent: { type: 'play-level', level } } : lounge || puzzles,
      gameAction(fourStrength, snapshot),
    );
  }
  // False until a person has moved: the computer's opening coin must not hide the puzzles.
  const canUndo = match.moves.length >= movesToUndo(snapshot);
  return present<Action<Intent>>(
    // First, because Stencil would move it past a button that goes, and a moved button loses the focus.
    !options.noHints && !!match.state.moves && { name: 'hint', label: t('hint'), intent: { type: 'hint' } },
    !canUndo && puzzles,
    !canUndo && lounge,
    canUndo && !options.noUndo && { name: 'undo', label: t('undo'), intent: { type: 'undo', from: match } },
    gameAction(fourStrength, snapshot),
  );
}

export const matchPlay: ActivityRules<MatchPlay> = {
  moment(snapshot, { hint, dotted }) {
    const { match, options, t } = snapshot;
    const { state, setup, canceled } = match;
    const turn = turnMoment(snapshot, state, setup.computer);
    const level = matchOutcome(fourStrength, match) && suggestedLevel(snapshot);
    const suggestion = level && t(level > setup.level! ? 'harder' : 'easier', { name: t(`level${level}`) });
    const askedName = t(`level${Number(options.level.given) as Level}`);
    return {
      ...turn,
      ...(canceled && { status: t('canceled'), player: null, open: false, canceled }),
      dotted,
      note: suggestion ?? (dotted ? t('diagonal') : goalNote(snapshot, setup.level ?? FRIEND, askedName)),
      ...hintMoment(snapshot, state, turn.names, hint),
      actions: actionsOf(snapshot, level),
    };
  },

  press(snapshot, _, column) {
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
