// What a visit shows. No DOM.
import type { Room, RoomButton, RoomSeat } from '../../runtime/room';
import { present } from '../../runtime/snapshot';
import type { DuelView } from '../protocol/events';
import type { Staging } from './games/client-game';
import { ICONS } from './icons';
import { faceOfPupil, nickname, type Words } from './pupils';
import { inTournament, type Visit } from './visit';

/** A game's element, with the room that is laid around it. */
export interface Stage {
  key: string;
  attributes: Record<string, string>;
  room: Omit<Room, 'tell'>;
}

export interface Scene {
  /** Without it, the lobby shows. */
  stage?: Stage;
  /** For the lobby, and for a screen reader. */
  news: string;
  said?: { from: number; words: string };
  weapons: NonNullable<Staging['weapons']>;
}

function verdictOf({ result, seat, opponent }: DuelView, t: Words): string | undefined {
  if (!result) return undefined;
  const { winner, forfeit, cause } = result;
  const name = nickname(t, opponent);
  if (winner === null) return t('tie');
  if (winner !== seat) return t(cause === 'away' ? 'youWereAway' : 'theyWon', { name });
  return t(forfeit && cause !== 'teacher' ? 'theyLeft' : 'youWon', { name });
}

function opponentNews({ result, opponent, opponentAway, opponentLeft }: DuelView, t: Words): string | undefined {
  const name = nickname(t, opponent);
  if (!result) return opponentAway ? t('theyDropped', { name }) : undefined;
  if (result.cause === 'teacher') return t('teacherEnded');
  return (opponentLeft || opponentAway) && !result.forfeit ? t('theyHaveGone', { name }) : undefined;
}

function standingNews({ classView }: Visit, t: Words): string | undefined {
  const { standing } = classView ?? {};
  if (!standing) return undefined;
  const { round, over, place, points, sitsOut } = standing;
  if (over) return place ? t('finalPlace', { place, points }) : undefined;
  return t(!place ? 'nextRound' : sitsOut ? 'sitOut' : 'roundPoints', { round, points });
}

function duelActions(visit: Visit, duel: DuelView, hasWeapons: boolean, t: Words): RoomButton[] {
  if (visit.line !== 'in') return [{ name: 'exit', label: t('exit'), icon: ICONS.exit }];
  const weapons = hasWeapons && { name: 'weapons', label: t('weapons'), icon: ICONS.bang };
  if (!duel.result) return present<RoomButton>(weapons, { name: 'quit', label: t('quit'), icon: ICONS.flag });
  const rematches = !inTournament(visit) && !duel.opponentLeft && !duel.opponentAway;
  const rematch = rematches && { name: 'rematch', label: t('rematch'), icon: ICONS.again, primary: true };
  const label = t(inTournament(visit) ? 'whileWaiting' : 'back');
  return present<RoomButton>(rematch, { name: 'lobby', label, icon: ICONS.exit, primary: !rematches });
}

function duelScene(visit: Visit, duel: DuelView, said: Scene['said'], t: Words): Scene {
  const { game, me, line, message, classView } = visit;
  const { seat, opponent, result } = duel;
  const idAt = (place: number): number => (place === seat ? me : opponent);
  const nameOf = (place: number): string => nickname(t, idAt(place));
  const staging = game.stage(duel, t, nameOf);
  const { key, attributes, play, paused, playsOffline, scores, theirTable, weapons = [] } = staging;
  const seatAt = (place: number): RoomSeat => ({
    name: nameOf(place),
    face: faceOfPupil(idAt(place)),
    window: place === seat ? undefined : theirTable,
    score: [place === seat && t('you'), scores?.[place]]
      .filter((part) => part !== false && part !== undefined)
      .join(': '),
  });
  const verdict = verdictOf(duel, t);
  const news = (message && t(message)) ?? opponentNews(duel, t) ?? staging.note;
  const room: Stage['room'] = {
    note: news ?? said?.words,
    actions: duelActions(visit, duel, weapons.length > 0, t),
    quiet: classView?.chat && line === 'in' ? [{ name: 'say', label: t('say'), icon: ICONS.say }] : [],
    duel: {
      you: seat ? 2 : 1,
      seats: { 1: seatAt(0), 2: seatAt(1) },
      play,
      open: !result && !paused && (line === 'in' || !!playsOffline),
      waiting: t('theirTurn', { name: nickname(t, opponent) }),
      verdict,
      won: result?.winner === seat,
    },
  };
  return {
    stage: { key: `duel ${duel.id} ${key}`, attributes: { ...attributes, 'no-hints': '' }, room },
    news: present(verdict ?? t('against', { name: nickname(t, opponent) }), news).join(' '),
    said,
    weapons,
  };
}

export function sceneOf(visit: Visit, t: Words): Scene {
  const { game, me, duel, message, classView, browsing } = visit;
  const said = visit.said && { ...visit.said, words: `${nickname(t, visit.said.from)}: ${t(visit.said.phrase)}` };
  if (duel) return duelScene(visit, duel, said, t);
  const news = (message && t(message)) ?? standingNews(visit, t) ?? '';
  if (!inTournament(visit) || browsing) return { news, said, weapons: [] };
  const { round } = classView!.standing!;
  const room = { banner: news, actions: [], quiet: [{ name: 'lobby', label: t('back'), icon: ICONS.exit }] };
  return { stage: { key: `pastime ${round}`, attributes: game.pastime(me + 7 * round), room }, news, weapons: [] };
}
