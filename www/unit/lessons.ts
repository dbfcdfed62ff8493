import type { Skill } from '../../src/games/four-strength/model/skills';

/** One week. In each position the stars are to move, and it has the same answer under both sets of rules. */
export interface UnitLesson {
  skill: Skill;
  aim: string;
  position: string;
  /** What the teacher says at the whiteboard, and what she does there. */
  say: string[];
  /** Away from the screens. */
  pairs: string;
  closing: string;
  harder: { position: string; task: string };
}

/** Each of a lesson's three turns: on a tablet, at the worksheet, and in pairs. */
export const TURN_MINUTES = 12;

export const UNIT: UnitLesson[] = [
  {
    skill: 'win',
    aim: 'Pupils know the rules, and look for a win before every move.',
    position: '225533',
    say: [
      '“Two players take turns. A coin falls to the lowest free place. Four in a row wins.”',
      'Show each kind of line with your arm. “Across” and “up” always win. A diagonal wins only if you chose “Diagonals too”.',
      '“We are the stars. Before we move, we always ask: can I win right now?”',
      '“Show me the column with your fingers. Don’t call out.”',
      '“A winning place can be at the end of a line, or in a gap.”',
    ],
    pairs: 'Pairs play on a paper board. Before each coin, the player asks aloud: “Can I win right now?”',
    closing: '“Where did you find a win that you nearly missed? How did you spot it?”',
    harder: {
      position: '244663527434',
      task: 'Each pupil draws a board with a win that is hard to see, and a partner finds it.',
    },
  },
  {
    skill: 'block',
    aim: 'Pupils look at what the other player could do next.',
    position: '177665',
    say: [
      '“Last time we asked: can I win? Today there is a second question: can they win?”',
      '“Pretend that you are the rings. Where would you go?”',
      '“So where must our star go first?”',
      '“If we could win and they could too, which comes first? Our win, because then the game is over.”',
    ],
    pairs: 'Pairs play on a paper board. Before each coin, the player points to where the partner would like to go.',
    closing: '“Which two questions do we ask before every move? Which comes first?”',
    harder: {
      position: '55252552344234',
      task: 'Pairs play a game. The loser finds the last move at which a block was still possible.',
    },
  },
  {
    skill: 'avoid-gift',
    aim: 'Pupils think about what their own move makes possible.',
    position: '55542412',
    say: [
      '“The rings have three in the second row. Why can’t they win yet?”',
      '“What happens if our star goes under that place?” Play it, let the rings win, and press Back twice.',
      '“That was a gift. So we have a third question: what can they do on top of my coin?”',
      '“In every puzzle today, first point at the column that would be a gift. Then play a safe one.”',
    ],
    pairs: 'Pairs play on a paper board, and put a scrap of paper on every place that would be a gift.',
    closing: '“How can a coin of mine help the other player?”',
    harder: {
      position: '441423234332',
      task: 'Pairs take turns until every column but column 1 is full, and see who is forced to give the gift. Can they tell in advance by counting?',
    },
  },
  {
    skill: 'fork',
    aim: 'Pupils plan two moves ahead, by making two ways to win at once.',
    position: '4455',
    say: [
      '“If we make one way to win, what do the rings do? They block it.”',
      '“Can we make two ways to win with one coin?” Try the class’s ideas, and after each press Threats and then Back.',
      '“They can block only one. That is a trap.”',
    ],
    pairs:
      'Each pupil lays out a trap that needs one more star. The partner finds that star, and points to both ways to win.',
    closing: '“Why is one way to win not enough against a careful player?”',
    harder: {
      position: '533353752546',
      task: 'Pupils look for a trap in which one winning place lies right above the other.',
    },
  },
  {
    skill: 'stop-fork',
    aim: 'Pupils see another player’s plan before it is too late.',
    position: '1554',
    say: [
      '“The rings cannot win on their next move. Are we safe?”',
      'Play a star in column 1, and then a ring in column 3. “What can we do now? Nothing. It is too late.”',
      'Press Back twice. “Two in a row with room on both sides is a warning. Where could we have gone?”',
      'A star right beside the two rings, in column 3 or 6, leaves them no room for a trap.',
    ],
    pairs:
      'Pairs play on a paper board. One tries only to set traps, and the other says “Trap!” and stops them. Then they swap.',
    closing: '“What does a trap look like one move before it is set?”',
    harder: {
      position: '24466422',
      task: 'Pupils list every move that stops the trap, and explain why each one works.',
    },
  },
  {
    skill: 'win-in-three',
    aim: 'Pupils make a plan of three moves, and say it before they play it.',
    position: '42412457',
    say: [
      '“When we make three in a row, we know what the rings must do. That lets us see ahead.”',
      '“Finish this sentence: if we go here, they must go there, and then we can…”',
      'Mark the class’s plan on the board before any coin is played. Then play it, and see if it holds.',
      'One plan: a star in column 3 makes three in the bottom row. The rings must block in column 6. A second star in column 3 then sets a trap, which wins in column 1 or 5.',
    ],
    pairs: 'Pairs play one slow game. A player who sees a plan says all of it aloud, and then tries it.',
    closing: '“Where else in your day does it help to think: if I do this, what happens next?”',
    harder: {
      position: '413215353342',
      task: 'Here a star in column 4 forces a block on top of it. A star in column 2 then sets a trap, which wins in column 1 or 5. After their game on the tablet, pupils write down the move that they think decided it, and then compare with Look back.',
    },
  },
];
