import type { Terms } from '../../protocol/messages';
import { four } from './four';
import { kick } from './kick';
import { race } from './race';
import type { Referee } from './referee';

const REFEREES: Referee[] = [four, race, kick];

export function refereeFor({ kind }: Terms): Referee {
  return REFEREES.find(({ kinds }) => kinds.includes(kind))!;
}
