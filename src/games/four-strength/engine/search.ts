// The solver's inner loop. Everything is a small integer in a local, for speed: see bitboard.ts.
import { cellsInFours, completions, countBits, FLOOR, LEFT, ODD_ROWS, RIGHT, rightHalf } from './bitboard';
import { followUpBound } from './pairing';
import { findEntry, lowerBound, storeEntry, upperBound } from './table';

/** Zero-based, from the centre outward. */
const COLUMN_ORDER = [3, 2, 4, 1, 5, 0, 6];

// Each ply has room for its children, six numbers a column, and then for their order.
const children = new Int32Array(43 * 64);
const ORDER = 48;

export let nodes = 0;
let nodeLimit = 0;

/** Past this count `search` unwinds at once, and its result means nothing. */
export function limitNodes(limit: number): void {
  nodeLimit = limit;
}

/**
 * Is the mover's score above `guess`? Returns a lower bound above it, or an upper bound that is not.
 * The mover must have no win at once. A `threat` is a cell that would finish a player's four, and a
 * `live` cell is in some line that the player can still fill.
 */
export function search(
  coins: number,
  guess: number,
  myLeft: number,
  myRight: number,
  allLeft: number,
  allRight: number,
  threatsLeft: number,
  threatsRight: number,
  myLiveLeft: number,
  myLiveRight: number,
  yourLiveLeft: number,
  yourLiveRight: number,
): number {
  let movesLeft = (allLeft + FLOOR) & LEFT;
  let movesRight = (allRight + FLOOR) & RIGHT;
  const forced = countBits(movesLeft & threatsLeft) + countBits(movesRight & threatsRight);
  movesLeft &= (forced ? threatsLeft : LEFT) & ~(threatsLeft >> 1);
  movesRight &= (forced ? threatsRight : RIGHT) & ~(threatsRight >> 1);
  if (forced > 1 || !(movesLeft | movesRight)) return 0 - ((42 - coins) >> 1);
  if (coins >= 40) return 0;

  const yourLeft = myLeft ^ allLeft;
  const yourRight = myRight ^ allRight;
  let lower = yourLiveLeft | yourLiveRight ? 0 - ((40 - coins) >> 1) : 0;
  let upper = myLiveLeft | myLiveRight ? (41 - coins) >> 1 : 0;
  if (lower > guess) return lower;
  if (upper <= guess) return upper;

  // A coin in no live line only takes up room, so the key leaves out its colour.
  const leftA = (myLeft & myLiveLeft) + allLeft;
  const rightA = (myRight & myLiveRight) + allRight;
  const leftB = yourLeft & yourLiveLeft;
  const rightB = yourRight & yourLiveRight;
  const entry = findEntry(leftA, rightA, leftB, rightB);
  if (entry >= 0) {
    lower = lowerBound(entry);
    upper = upperBound(entry);
    if (lower > guess) return lower;
    if (upper <= guess) return upper;
  }

  const startNodes = nodes++;
  const base = coins << 6;
  const goodRows = coins & 1 ? ~ODD_ROWS : ODD_ROWS;
  let count = 0;
  let best = -99;

  // First everything that settles a move without searching it.
  for (let index = 0; index < 7 && best <= guess; index++) {
    const column = COLUMN_ORDER[index];
    const bitLeft = column < 4 ? movesLeft & (63 << (7 * column)) : 0;
    const bitRight = column < 4 ? 0 : movesRight & (63 << (7 * column - 28));
    if (!(bitLeft | bitRight)) continue;
    const nextLeft = allLeft | bitLeft;
    const nextRight = allRight | bitRight;
    const madeLeft = completions(myLeft | bitLeft, myRight | bitRight) & ~nextLeft;
    const madeRight = rightHalf & ~nextRight;
    const nowLeft = madeLeft & (nextLeft + FLOOR);
    const nowRight = madeRight & (nextRight + FLOOR);
    const urgent = countBits(nowLeft) + countBits(nowRight);
    const safeLeft = (urgent ? nowLeft : (nextLeft + FLOOR) & LEFT) & ~(madeLeft >> 1);
    const safeRight = (urgent ? nowRight : (nextRight + FLOOR) & RIGHT) & ~(madeRight >> 1);
    if (urgent > 1 || !(safeLeft | safeRight)) return (41 - coins) >> 1;
    const slowWin = (39 - coins) >> 1;
    if (slowWin <= guess) {
      best = slowWin;
      continue;
    }
    const sure = urgent ? -99 : followUpBound(coins + 1, yourLeft, yourRight, nextLeft, nextRight, madeLeft, madeRight);
    if (sure > guess) return sure;

    const liveLeft = cellsInFours(LEFT ^ (myLeft | bitLeft), RIGHT ^ (myRight | bitRight));
    const liveRight = rightHalf;
    const known = findEntry(
      (yourLeft & liveLeft) + nextLeft,
      (yourRight & liveRight) + nextRight,
      (myLeft | bitLeft) & myLiveLeft,
      (myRight | bitRight) & myLiveRight,
    );
    if (known >= 0) {
      if (0 - upperBound(known) > guess) return 0 - upperBound(known);
      if (0 - lowerBound(known) <= guess) {
        best = Math.max(best, 0 - lowerBound(known));
        continue;
      }
    }

    // A threat right above one of the opponent's is never reached.
    const usefulLeft = madeLeft & ~(threatsLeft << 1);
    const usefulRight = madeRight & ~(threatsRight << 1);
    // Threats count, more so on the rows that will fall to this player. The centre breaks ties.
    const rank =
      2 * (countBits(usefulLeft) + countBits(usefulRight)) +
      countBits(usefulLeft & goodRows) +
      countBits(usefulRight & goodRows);
    const child = base + 6 * index;
    children[child] = nextLeft;
    children[child + 1] = nextRight;
    children[child + 2] = madeLeft;
    children[child + 3] = madeRight;
    children[child + 4] = liveLeft;
    children[child + 5] = liveRight;
    const ranked = (rank << 3) | (7 - index);
    let at = base + ORDER + count++;
    for (; at > base + ORDER && children[at - 1] < ranked; at--) children[at] = children[at - 1];
    children[at] = ranked;
  }

  for (let place = 0; place < count && best <= guess; place++) {
    const child = base + 6 * (7 - (children[base + ORDER + place] & 7));
    const score =
      0 -
      search(
        coins + 1,
        ~guess,
        yourLeft,
        yourRight,
        children[child],
        children[child + 1],
        children[child + 2],
        children[child + 3],
        children[child + 4],
        children[child + 5],
        myLiveLeft,
        myLiveRight,
      );
    if (nodes > nodeLimit) return 0;
    if (score > best) best = score;
  }
  storeEntry(
    entry,
    leftA,
    rightA,
    leftB,
    rightB,
    best > guess ? best : lower,
    best > guess ? upper : best,
    nodes - startNodes,
  );
  return best;
}
