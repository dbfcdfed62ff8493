import { matchOutcome } from '../../core/match';
import { FRIEND } from '../../core/two-players';
import type { Action } from '../../runtime/app';
import { withRoom } from '../../runtime/room-scene';
import { goalNote, playerNames, scoreNames } from '../../runtime/seats';
import { choiceOf, gameAction, pageAction, present, type Optional } from '../../runtime/snapshot';
import { callsOf, commentary, factsSoFar, isUnderWay, shownState } from './commentary';
import { kickDuel, ownSide } from './duel';
import { lineupOf } from './lineup';
import { kickShot } from './model/game';
import { viewOf } from './model/legal-moves';
import { linesToGoal, winnerOf, type State } from './model/state';
import { COMPUTER_LEVEL } from './options';
import { isComputersTurn, isOthersTurn, mustSkip, shownOffer } from './turn-button';
import type { Intent, Scene, Snapshot } from './types';

function statusOf(snapshot: Snapshot, names: Scene['names']): string {
  const { t, match } = snapshot;
  const winner = winnerOf(match.state);
  if (match.canceled) return t('canceled');
  if (match.state.over) return winner ? t('won', { name: names[winner] }) : t('tie');
  if (isOthersTurn(snapshot) && kickDuel(snapshot)) return kickDuel(snapshot)!.waiting;
  return t(isComputersTurn(snapshot) ? 'thinking' : 'turn', { name: names[match.state.player] });
}

function situationOf({ t }: Snapshot, names: Scene['names'], state: State): string {
  if (state.over) return t('game-over');
  const count = linesToGoal(state);
  const key = state.phase !== 'play' ? (`phase-${state.phase}` as const) : count ? 'toGoal' : 'onLine';
  return t(key, { name: names[state.attacker], count });
}

function actionOf(snapshot: Snapshot, atHome: boolean, suspense: boolean): Optional<Action<Intent>> {
  const { t, match, options } = snapshot;
  if (atHome) return { name: 'play', label: t('play'), intent: { type: 'home', shown: false }, primary: true };
  // The match looks open until its last move has been shown, but there is nothing left to cancel.
  if (suspense && match.state.over)
    return { name: 'cancel', label: t('cancelGame'), intent: { type: 'turn' }, idle: true };
  return (
    gameAction(kickShot, snapshot) ||
    (!options.noControls && { name: 'back', label: t('back'), intent: { type: 'home', shown: true } })
  );
}

export function scene(snapshot: Snapshot): Scene {
  const { t, match, options, ui } = snapshot;
  const { state, setup, moves } = match;
  const showing = match.canceled ? undefined : ui.showing;
  const suspense = isUnderWay(showing);
  // The home page is left by a button, so without buttons the pitch comes first.
  const atHome = !moves.length && match.id !== ui.leftHome && !options.room && !options.noControls;
  const over = !suspense && !!matchOutcome(kickShot, match);
  const names = playerNames(snapshot, setup.computer && { side: 2, name: t('robot') });
  const facts = factsSoFar(showing);
  const calls = suspense ? callsOf(facts) : [];
  const pitch = shownState(state, showing);
  const lineup = lineupOf(pitch, calls);
  const hand = viewOf(state);
  const trueStatus = statusOf(snapshot, names);
  const about = t(`about-${setup.mode}`);
  const warning = goalNote(snapshot, setup.computer ? COMPUTER_LEVEL : FRIEND, t('computer'));
  // The words wait for the dice to land. The pitch counts the lines, so a call takes their room in the bubble.
  const news = callsOf(facts).length ? facts.filter(({ type }) => type !== 'run') : facts;
  const told = showing && facts.at(-1)?.type !== 'dice' ? commentary(t, names, showing.before, news) : '';
  const childCheers = !!lineup.cheering && lineup.cheering === (ownSide(snapshot) ?? lineup.cheering);
  const situation = situationOf(snapshot, names, pitch);
  const scored = calls.includes('goal');
  const passingStatus = scored ? t('call-goal') : t('playing', { name: names[pitch.player] });
  const whySkipped = mustSkip(snapshot)
    ? t(hand.hand.length ? 'noneFits' : 'noCards', { name: names[state.player] })
    : undefined;
  const lounge = options.hasLounge && (atHome || over) && pageAction('lounge', t('lounge'));
  const own: Scene = {
    status: atHome ? t('title') : suspense ? passingStatus : trueStatus,
    note: atHome ? (warning ?? about) : (!suspense && whySkipped) || told || warning,
    caption: over || suspense ? undefined : situation,
    mood: childCheers ? 'joy' : !suspense && isComputersTurn(snapshot) ? 'thinking' : undefined,
    suspense,
    actions: present(!kickDuel(snapshot) && actionOf(snapshot, atHome, suspense), lounge),
    atHome,
    setup,
    names,
    scoreNames: scoreNames(snapshot),
    player: atHome ? null : over ? winnerOf(state) : scored ? pitch.attacker : pitch.player,
    offer: shownOffer(snapshot),
    pitch,
    lineup,
    facts,
    dice: state.dice,
    rolled: !!showing?.facts.some(({ type }) => type === 'dice'),
    moveCount: moves.length,
    trueStatus,
    situation: situationOf(snapshot, names, state),
    shownSituation: scored ? t('goalFor', { name: names[pitch.attacker] }) : situation,
    hand,
    whySkipped,
    drawnCard: state.traded && hand.hand.length ? t('drew', { card: t(hand.hand.at(-1)!) }) : '',
    mode: choiceOf(snapshot, options.mode),
    opponent: choiceOf(snapshot, options.opponent),
  };
  return withRoom(own, options.room);
}
