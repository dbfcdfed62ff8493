import { refuse, type Result } from '../core/errors';
import { isGoalTotal } from '../core/goal';
import { matchOutcome } from '../core/match';
import type { App, AppTypes, Change, CommonIntent, Snapshot, Update } from './app';
import { checkCode, loadCode, tellOfCode } from './codes';
import { withoutPage, withPage, withWhoAsked } from './frame-state';
import { newMatch } from './snapshot';

const SOUND_ON_TUNE = [523, 784];

function cancelGame<A extends AppTypes>(app: App<A>, { match }: Snapshot<A>): Result<Update<A>> {
  if (matchOutcome(app.game, match)) return refuse('game-over', 'The game is already over.');
  if (!match.moves.length) return refuse('nothing-to-cancel', 'No move has been played yet.');
  return { match: { ...match, canceled: true }, say: ({ status }) => [status] };
}

/** The ids stay, or the finished game on the board would count again at the next load. */
export function resetScores<A extends AppTypes>(
  { scores, frame }: Snapshot<A>,
  keeps?: (total: string) => boolean,
): Update<A> {
  const kept = Object.entries(scores.totals).filter(([total]) => isGoalTotal(total) || keeps?.(total));
  return {
    scores: { totals: Object.fromEntries(kept), counted: scores.counted },
    frame: frame.page === 'reset' ? withPage(frame, 'scores') : frame,
  };
}

/** What a message does in every game, unless the game has its own answer to it. */
export function commonUpdate<A extends AppTypes>(
  app: App<A>,
  snapshot: Snapshot<A>,
  message: CommonIntent | Change<A>,
): Result<Update<A>> {
  const { frame, choices, t } = snapshot;
  switch (message.type) {
    case 'open':
      return { frame: withPage(frame, message.page, message.opener) };
    case 'close':
      return { frame: withoutPage(frame) };
    case 'slid-away':
      return { frame: { ...frame, leaving: '' } };
    case 'boxed':
      return { frame: { ...frame, tiny: message.tiny ?? frame.tiny, size: message.size ?? frame.size } };
    case 'profile':
      return { frame: withWhoAsked(frame, !message.profile) };
    case 'room':
      return { toRoom: { press: message.press } };
    case 'speak':
      return { speak: message.text };
    case 'new-game':
      return { match: newMatch(app, snapshot), say: ({ status }) => [t('newGame'), status] };
    case 'cancel-game':
      return cancelGame(app, snapshot);
    case 'confirm-cancel':
      // Another tab may have ended the game since the question was asked, which closes the question.
      return frame.page === 'cancel' ? cancelGame(app, snapshot) : {};
    case 'reset-scores':
      return resetScores(snapshot);
    case 'choose': {
      const { name, given } = message.setting;
      return {
        choices: { ...choices, [name]: [message.value, given] },
        sound: name === 'sound' ? SOUND_ON_TUNE : undefined,
        next: { type: 'options', before: snapshot },
      };
    }
    case 'type-code':
      return { frame: { ...frame, draft: { ...frame.draft, text: message.text } } };
    case 'copied':
      return tellOfCode(snapshot, 'copied');
    case 'check-code':
      return checkCode(app, snapshot, message.text);
    case 'load-code':
      return loadCode(app, snapshot, message.code);
    default:
      return {};
  }
}
