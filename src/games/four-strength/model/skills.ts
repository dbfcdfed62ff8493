/** What the coach teaches, from the easiest up. */
export const SKILLS = ['win', 'block', 'avoid-gift', 'fork', 'stop-fork', 'win-in-three'] as const;

export type Skill = (typeof SKILLS)[number];
