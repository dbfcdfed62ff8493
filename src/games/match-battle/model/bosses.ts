export interface BossSkill {
  name: string;
  /** Five numbers from 0 to 20, one for each column from the left. */
  attack: number[];
  defence: number[];
  /** The moves before it strikes, from 3 to 6. */
  wait: number;
}

export interface Boss {
  name: string;
  /** 1 to 999. */
  health: number;
  /** 1 to 8. Each round he picks one at random. */
  skills: BossSkill[];
}

export const LIMITS = { bosses: 12, skills: 8, name: 30, health: 999, strength: 20 };

function skill(name: string, wait: number, attack: string, defence: string): BossSkill {
  return { name, wait, attack: [...attack].map(Number), defence: [...defence].map(Number) };
}

/** Names are keys of the text table. */
export const LADDER: Boss[] = [
  {
    name: 'blob',
    health: 25,
    skills: [
      skill('poke', 5, '00900', '00000'),
      skill('splash', 6, '33333', '00000'),
      skill('pinch', 5, '60006', '00100'),
    ],
  },
  {
    name: 'toadstool',
    health: 35,
    skills: [
      skill('splash', 5, '44444', '00000'),
      skill('left-hook', 4, '88000', '00022'),
      skill('right-hook', 4, '00088', '22000'),
    ],
  },
  {
    name: 'crab',
    health: 30,
    skills: [
      skill('pinch', 5, '90009', '03330'),
      skill('sweep', 5, '55555', '00000'),
      skill('shell', 4, '03630', '33033'),
    ],
  },
  {
    name: 'robot',
    health: 35,
    skills: [
      skill('left-hook', 4, '99200', '00055'),
      skill('right-hook', 4, '00299', '55000'),
      skill('sweep', 5, '55555', '00000'),
      skill('shell', 4, '03730', '55055'),
    ],
  },
  {
    name: 'dragon',
    health: 50,
    skills: [
      skill('sweep', 5, '55555', '00000'),
      skill('fire', 5, '09990', '60006'),
      skill('left-hook', 5, '99600', '00666'),
      skill('right-hook', 5, '00699', '66600'),
    ],
  },
];
