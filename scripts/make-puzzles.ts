// Writes the puzzle ladder from seeded games between the weaker levels. Stars are saved by a
// puzzle's place in its row, so a released puzzle must keep its place.
import { chanceIn } from '../src/games/four-strength/coach/chance';
import { hintFits, isClear } from '../src/games/four-strength/coach/fair-puzzle';
import { boardKey, mirroredKey } from '../src/games/four-strength/engine/book-format';
import { finish, withTable } from '../src/games/four-strength/engine/solver';
import { RULES, type Rules } from '../src/games/four-strength/model/board';
import { after, emptyPosition } from '../src/games/four-strength/model/position';
import { SKILLS, type Skill } from '../src/games/four-strength/model/skills';
import { thoughts } from '../src/games/four-strength/thoughts';
import { write } from './build/files';

const PER_SKILL = 20;
const PROOF_NODES = 400_000;

/** The most coins that a skill's nth puzzle may have: they start uncluttered. */
function mostCoins(skill: Skill, nth: number): number {
  return [7, 7, 11, 9, 9, 12][SKILLS.indexOf(skill)] + Math.floor(nth / 4);
}

function makeLadder(rules: Rules): string[] {
  const found: string[][] = SKILLS.map(() => []);
  const seen = new Set<string>();
  for (let seed = 0; found.some(({ length }) => length < PER_SKILL); seed++) {
    // One puzzle a game at most, so that no two look alike.
    for (let position = emptyPosition(rules); position.status === 'playing' && position.moves.length <= 16;) {
      const { moves } = position;
      const chance = finish(withTable(rules, chanceIn(position)));
      const row = chance && found[SKILLS.indexOf(chance.skill)];
      const wanted = row && row.length < PER_SKILL && moves.length <= mostCoins(chance.skill, row.length);
      if (wanted && !seen.has(boardKey(moves))) {
        seen.add(boardKey(moves)).add(mirroredKey(moves));
        if (
          finish(withTable(rules, isClear(position, chance, PROOF_NODES))) &&
          finish(withTable(rules, hintFits(position, chance)))
        ) {
          row.push(moves);
          break;
        }
      }
      position = after(position, finish(thoughts.move(position, 2 + (seed % 2), `puzzles ${seed}`)));
    }
    if (seed % 500 === 0) console.log(rules, seed, found.map(({ length }) => length).join(' '));
  }
  return found.map((row) => row.sort((a, b) => a.length - b.length).join(' '));
}

const rows = RULES.map(
  (rules) =>
    `  ${rules}: [\n${makeLadder(rules)
      .map((row) => `    '${row}',\n`)
      .join('')}  ],\n`,
);
write(
  'src/games/four-strength/coach/puzzle-data.ts',
  `// Written by \`npm run make:puzzles\`: the games of each skill. Their answers are found by search.\nexport const PUZZLE_DATA = {\n${rows.join('')}};\n`,
);
