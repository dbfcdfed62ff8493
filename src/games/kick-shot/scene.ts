import { matchOutcome } from '../../core/match';
import { FRIEND } from '../../core/two-players';
import type { Action } from '../../runtime/app';
import { goalNote, playerNames, scoreNames } from '../../runtime/seats';
import { choiceOf, gameAction, present } from '../../runtime/snapshot';
import { commentary, factsSoFar, isUnderWay, shownState } from './commentary';
import { kickShot } from './model/game';
import { viewOf } from './model/legal-moves';
import { linesToGoal, winnerOf } from './model/state';
import { COMPUTER_LEVEL } from './options';
import type { Intent, Scene, Snapshot } from './types';

export function isComputersTurn({ match }: Snapshot): boolean {
  return !matchOutcome(kickShot, match) && !!match.setup.computer && match.state.player === 2;
}

function statusOf(snapshot: Snapshot, names: Scene['names']): string {
  const { t, match } = snapshot;
  const winner = winnerOf(match.state);
  if (match.canceled) return t('canceled');
  if (match.state.over) return winner ? t('won', { name: names[winner] }) : t('tie');
  return t(isComputersTurn(snapshot) ? 'thinking' : 'turn', { name: names[match.state.player] });
}

function actionsOf(snapshot: Snapshot, atHome: boolean): Action<Intent>[] {
  const { t } = snapshot;
  if (!atHome)
    return present<Action<Intent>>(
      gameAction(kickShot, snapshot) || { name: 'back', label: t('back'), intent: { type: 'home', shown: true } },
    );
  return [
    { name: 'play', label: t('play'), intent: { type: 'home', shown: false }, primary: true },
    { name: 'rules', label: t('howToPlay'), intent: { type: 'open', page: 'help', opener: 'rules' } },
  ];
}

export function scene(snapshot: Snapshot): Scene {
  const { t, match, options, ui } = snapshot;
  const { state, setup, moves } = match;
  const { showing } = ui;
  const atHome = !moves.length && match.id !== ui.leftHome;
  const over = !!matchOutcome(kickShot, match);
  const names = playerNames(snapshot, setup.computer && { side: 2, name: t('robot') });
  const facts = factsSoFar(showing);
  const hand = viewOf(state);
  const count = linesToGoal(state);
  const situation = state.phase !== 'play' ? (`phase-${state.phase}` as const) : count ? 'toGoal' : 'onLine';
  const warning = goalNote(snapshot, setup.computer ? COMPUTER_LEVEL : FRIEND, t('computer'));
  // The words wait for the dice to land.
  const told = showing && facts.at(-1)?.type !== 'dice' ? commentary(t, names, showing.before, facts) : '';
  return {
    status: atHome ? t('title') : statusOf(snapshot, names),
    note: atHome ? (warning ?? t(`about-${setup.mode}`)) : told || warning,
    caption: over || isUnderWay(showing) ? undefined : t(situation, { name: names[state.attacker], count }),
    suspense: isUnderWay(showing),
    actions: actionsOf(snapshot, atHome),
    atHome,
    over,
    setup,
    names,
    scoreNames: scoreNames(snapshot),
    player: atHome ? null : over ? winnerOf(state) : state.player,
    computersTurn: isComputersTurn(snapshot),
    pitch: shownState(state, showing),
    facts,
    underWay: isUnderWay(showing),
    dice: state.dice,
    rolled: !!showing?.facts.some(({ type }) => type === 'dice'),
    moveCount: moves.length,
    situation: t(situation, { name: names[state.attacker], count }),
    hand,
    drawnCard: state.traded ? t('drew', { card: t(hand.hand.at(-1)!) }) : '',
    mode: choiceOf(snapshot, options.mode),
    opponent: choiceOf(snapshot, options.opponent),
  };
}
