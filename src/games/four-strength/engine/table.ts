// The transposition table: bounds on the score of positions already searched. It stores whole keys,
// so a hit is never false. Two entries share a bucket, and an entry is four words:
//   0: key A, left half    2: key A, right half; above it the effort, which is 0 in an empty entry
//   1: key B, left half    3: key B, right half; above it the lower and the upper bound
//
// It starts small and doubles as a search goes on. Waiting for memory costs more than searching a
// forgotten position again, so a table that fits the processor's cache is the faster one.

const SMALLEST = 1 << 15;
const LARGEST = 1 << 22;
const STORES_PER_WORD = 1;
const BOUND_OFFSET = 32;
const HALF_KEY = 0x1fffff;

let table = new Int32Array(0);
let stores = 0;

export function tableBytes(): number {
  return table.byteLength;
}

/** Starts empty, so that no result depends on an earlier search. */
export function openTable(): void {
  table = new Int32Array(SMALLEST);
  stores = 0;
}

export function closeTable(): void {
  table = new Int32Array(0);
}

/** Moves entries, so it may only be called between searches. */
export function growTable(): void {
  if (stores < table.length * STORES_PER_WORD || table.length >= LARGEST) return;
  const old = table;
  table = new Int32Array(old.length * 2);
  for (let from = 0; from < old.length; from += 4) {
    const to = weakerEntry(bucketOf(old[from], old[from + 2] & HALF_KEY, old[from + 1], old[from + 3] & 0xfffff));
    if (old[from + 2]) for (let word = 0; word < 4; word++) table[to + word] = old[from + word];
  }
}

function bucketOf(leftA: number, rightA: number, leftB: number, rightB: number): number {
  const mixed =
    Math.imul(leftA, 0x1e3779b1) +
    Math.imul(rightA, 0x05ebca6b) +
    Math.imul(leftB, 0x32b2ae35) +
    Math.imul(rightB, 0x27d4eb2f);
  return (Math.imul(mixed ^ (mixed >>> 15), 0x2c1b3c6d) >>> 10) & (table.length - 8);
}

/** The one of a bucket's two entries that took fewer nodes to find. */
function weakerEntry(bucket: number): number {
  return table[bucket + 2] >> 21 < table[bucket + 6] >> 21 ? bucket : bucket + 4;
}

/** The position's entry; or, negative, the complement of the bucket where it belongs. */
export function findEntry(leftA: number, rightA: number, leftB: number, rightB: number): number {
  const bucket = bucketOf(leftA, rightA, leftB, rightB);
  for (let at = bucket; at < bucket + 8; at += 4) {
    if (
      table[at] === leftA &&
      table[at + 1] === leftB &&
      (table[at + 2] & HALF_KEY) === rightA &&
      (table[at + 3] & 0xfffff) === rightB &&
      table[at + 2]
    )
      return at;
  }
  return ~bucket;
}

export function lowerBound(entry: number): number {
  return ((table[entry + 3] >> 20) & 63) - BOUND_OFFSET;
}

export function upperBound(entry: number): number {
  return (table[entry + 3] >>> 26) - BOUND_OFFSET;
}

/** `found` is what `findEntry` gave for this position. */
export function storeEntry(
  found: number,
  leftA: number,
  rightA: number,
  leftB: number,
  rightB: number,
  lower: number,
  upper: number,
  nodes: number,
): void {
  const at = found >= 0 ? found : weakerEntry(~found);
  table[at] = leftA;
  table[at + 1] = leftB;
  table[at + 2] = rightA | ((32 - Math.clz32(nodes)) << 21);
  table[at + 3] = rightB | ((lower + BOUND_OFFSET) << 20) | ((upper + BOUND_OFFSET) << 26);
  stores++;
}
