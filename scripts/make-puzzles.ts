// Writes the puzzle ladder from seeded games between the weaker levels. Stars are saved by a
// puzzle's place in its row, so a released puzzle must keep its place.
import { chanceIn } from '../src/games/four-strength/coach/chance';
import { forksOf } from '../src/games/four-strength/coach/threats';
import { optionsByAppeal } from '../src/games/four-strength/engine/appeal';
import { boardKey, mirroredKey } from '../src/games/four-strength/engine/book-format';
import { beats, survivingFor, winningWithin } from '../src/games/four-strength/engine/options';
import { finish, withTable, type Thought } from '../src/games/four-strength/engine/solver';
import { RULES, type Rules } from '../src/games/four-strength/model/board';
import { after, emptyPosition, playerToMove, type Position } from '../src/games/four-strength/model/position';
import { SKILLS, type Skill } from '../src/games/four-strength/model/skills';
import { thoughts } from '../src/games/four-strength/thoughts';
import { write } from './build/files';

const PER_SKILL = 20;
const PROOF_NODES = 400_000;

/** The most coins that a skill's nth puzzle may have: they start uncluttered. */
function mostCoins(skill: Skill, nth: number): number {
  return [7, 7, 11, 9, 9, 12][SKILLS.indexOf(skill)] + Math.floor(nth / 4);
}

/** Does the solver agree that the answers are right, and that no other move is as good? */
function* isClear(position: Position, skill: Skill, answers: number[]): Thought<boolean> {
  const options = optionsByAppeal(position);
  const right = options.filter(({ column }) => answers.includes(column));
  const wrong = options.filter((option) => !right.includes(option));
  if (skill === 'win') return true;

  if (skill === 'fork' || skill === 'win-in-three') {
    const forks = forksOf(position, playerToMove(position));
    if (skill === 'fork' ? right.some(({ cell }) => !forks.includes(cell)) : (yield* winningWithin(options, 2)).length)
      return false;
    for (const option of wrong) if ((yield* beats(option, 0, PROOF_NODES)) !== false) return false;
    return true;
  }
  if (skill === 'avoid-gift') {
    // The gift must be tempting, and no other move may have a quick trouble of its own.
    if (!options.slice(0, 2).some((option) => wrong.includes(option))) return false;
    if ((yield* survivingFor(right, 4)).length < right.length) return false;
    return !!(yield* beats(right[0], -1, PROOF_NODES));
  }
  if (right.length > 3) return false;
  for (const option of right) if (!(yield* beats(option, -1, PROOF_NODES))) return false;
  return true;
}

/** A defender who also has a forced win would get a hint about that instead. */
function hintFits(position: Position, skill: Skill): boolean {
  return finish(thoughts.advice(position)).reason === (skill === 'win-in-three' ? 'forced-win' : skill);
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
          finish(withTable(rules, isClear(position, chance.skill, chance.answers))) &&
          hintFits(position, chance.skill)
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
