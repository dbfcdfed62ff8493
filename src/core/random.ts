/** A seed from any text (FNV-1a). */
export function seedFrom(text: string): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash >>> 0;
}

/** Numbers from 0 up to 1. `seed` is where the sequence stands, and a new source can go on from it. */
export interface Random {
  (): number;
  seed: number;
}

/** Mulberry32. */
export function randomFrom(seed: number): Random {
  const random = (): number => {
    random.seed = (random.seed + 0x6d2b79f5) >>> 0;
    let mixed = Math.imul(random.seed ^ (random.seed >>> 15), random.seed | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
  random.seed = seed;
  return random;
}

export function pick<Item>(items: readonly Item[], random: () => number): Item {
  return items[Math.floor(random() * items.length)];
}

export function shuffled<Item>(items: readonly Item[], random: () => number): Item[] {
  const rest = [...items];
  return items.map(() => rest.splice(Math.floor(random() * rest.length), 1)[0]);
}
