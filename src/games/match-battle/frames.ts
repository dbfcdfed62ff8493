import { damageOf, type Fact, type Fight } from './model/fight';
import { COLUMNS, fallsAfter } from './model/grid';

/** One picture in the playing-out of a move that is already saved. */
export interface Frame {
  fight: Fight;
  /** How long it stays, in units of `--fs-motion`. */
  beats: number;
  /** For each cell whose icon has just arrived: from how many cells to the right and below. */
  arrivals?: ([right: number, down: number] | undefined)[];
  clearing?: number[];
  /** The column whose sums the battle is showing. */
  column?: number;
}

function battleFrames(fight: Fight): Frame[] {
  const { taken, dealt } = damageOf(fight);
  let { health, bossHealth } = fight;
  return taken.flatMap((blow, column) => {
    health = Math.max(0, health - blow);
    bossHealth = Math.max(0, bossHealth - dealt[column]);
    const quiet = !fight.skill.attack[column] && !fight.attack[column];
    return { fight: { ...fight, health, bossHealth }, column, beats: quiet ? 2 : 6 };
  });
}

export function framesOf(facts: Fact[], end: Fight): Frame[] {
  return facts.flatMap((fact, index): Frame[] => {
    const { fight } = fact;
    if (fact.type === 'battle') return battleFrames(fight);
    if (fact.type === 'clear') {
      const arrivals = fallsAfter(fact.cells).map((fall): [number, number] | undefined =>
        fall ? [0, -fall] : undefined,
      );
      return [
        { fight, clearing: fact.cells, beats: 1.2 },
        { fight: facts[index + 1]?.fight ?? end, arrivals, beats: 1.2 },
      ];
    }
    const [from, to] = fact.swap;
    const [right, down] = to - from === COLUMNS ? [0, 1] : [1, 0];
    return [{ fight, arrivals: Object.assign([], { [from]: [right, down], [to]: [-right, -down] }), beats: 1 }];
  });
}
