import { line, oval, patch } from '../../../art/drawing';
import { GOAL_LINE, MODES, type Mode, type Move } from '../../../games/kick-shot/model/state';
import type { KickView, KickWatch } from '../../protocol/events';
import type { Terms } from '../../protocol/messages';
import type { ClientGame } from './client-game';
import { SEAT_COLOURS } from './colours';

type KickTerms = Terms & { kind: 'kick' };

const LINE_GAP = 7;

export const kick: ClientGame<KickTerms, KickView, KickWatch> = {
  tag: 'kick-shot',
  title: 'Kick Shot',
  firstTerms: { kind: 'kick', mode: 'warm-up', halfTurns: 15 },
  fields: (terms, { t }) => [
    {
      name: 'mode',
      label: t('game'),
      choices: MODES.map((mode) => [mode, t(mode)]),
      value: terms.mode,
      choose: (mode) => ({ ...terms, mode: mode as Mode }),
    },
    {
      name: 'length',
      label: t('length'),
      choices: [5, 15, 30].map((count) => [String(count), t('halfTurns', { count })]),
      value: String(terms.halfTurns),
      choose: (count) => ({ ...terms, halfTurns: Number(count) as KickTerms['halfTurns'] }),
    },
  ],
  describe: ({ mode, halfTurns }, { t }) => [t(mode), t('halfTurns', { count: halfTurns })],
  stage: ({ play, terms }, _, nameOf) => ({
    key: '',
    attributes: {
      mode: terms.mode,
      'half-turns': String(terms.halfTurns),
      'player-1-name': nameOf(0),
      'player-2-name': nameOf(1),
    },
    play,
  }),
  outgoing: (move: Move, { ply }) => ({ move: { type: 'kick', ply, move } }),
  pastime: () => ({ opponent: 'computer', 'half-turns': '5' }),

  picture({ log }) {
    const [ball, ...goals] = log.at(-1)!;
    const end = GOAL_LINE * LINE_GAP;
    const lines = Array.from({ length: 2 * GOAL_LINE + 1 }, (_, at) => `M${at * LINE_GAP - end} -45v90`).join('');
    const shapes = [
      patch('M-90-54h180v108H-90z', '#2c8a3d'),
      line(lines, '#ffffff55', 1),
      line(`M${-end} -45h${2 * end}v90h${-2 * end}zM0-45v90${oval(0, 0, 16)}`, '#fff', 1.5),
      // Each side's own goal.
      ...[-end - 9, end + 1].map((x, seat) => patch(`M${x} -18h8v36h-8z`, SEAT_COLOURS[seat])),
      { d: oval(ball * LINE_GAP, 0, 6), fill: '#fff' },
    ];
    return { shows: { viewBox: '-90 -54 180 108', shapes }, score: goals.join(' : ') };
  },
  history: (watch) => watch.log.map((_, ply) => ({ ...watch, log: watch.log.slice(0, ply + 1) })),
};
