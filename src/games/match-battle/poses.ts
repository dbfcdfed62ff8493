import type { Frame } from './frames';
import { damageOf } from './model/fight';

export type Pose = 'calm' | 'winding' | 'ready' | 'striking' | 'hurt' | 'beaten' | 'cheering';

export interface Fighter {
  pose: Pose;
  /** The health lost in the column that the battle is showing. */
  loss: number;
}

export type Fighters = Record<'boss' | 'hero', Fighter>;

function inBattle(blow: number, loss: number, othersLoss: number): Fighter {
  // Where both are hit, whoever comes off worse is seen to be hurt.
  return { pose: loss && loss >= othersLoss ? 'hurt' : blow ? 'striking' : 'ready', loss };
}

/** What both are doing in this frame. It knows nothing of later frames, so it cannot give the end away. */
export function fightersOf({ fight, column }: Frame): Fighters {
  const { status, wait, skill, attack } = fight;
  if (column !== undefined) {
    const { taken, dealt } = damageOf(fight);
    return {
      boss: inBattle(skill.attack[column], dealt[column], taken[column]),
      hero: inBattle(attack[column], taken[column], dealt[column]),
    };
  }
  const standing = (boss: Pose, hero: Pose): Fighters => ({
    boss: { pose: boss, loss: 0 },
    hero: { pose: hero, loss: 0 },
  });
  if (status === 'won') return standing('beaten', 'cheering');
  if (status === 'lost') return standing('cheering', 'beaten');
  return wait < 2 ? standing('ready', 'ready') : standing(wait < 4 ? 'winding' : 'calm', 'calm');
}
