// A set of cells is two small integers, because BigInt is far too slow: `left` holds columns 1 to 4
// and `right` columns 5 to 7. Each column has seven bits: six cells from the bottom, then a guard.
//
// Every line across or diagonal starts in the left half. So the functions here slide the board by one,
// two and three columns, and then treat all those lines at once in a single word.

export const FLOOR = 0x204081;
export const GUARDS = 0x8102040;
export const LEFT = 0x7efdfbf;
export const RIGHT = 0xfdfbf;
/** Rows 1, 3 and 5. */
export const ODD_ROWS = 0x2a54a95;

/** The right half of the last result; the left half is the return value. */
export let rightHalf = 0;
let diagonals = false;

export function countDiagonals(count: boolean): void {
  diagonals = count;
}

export function countBits(bits: number): number {
  let count = 0;
  for (; bits; bits &= bits - 1) count++;
  return count;
}

function slide(left: number, right: number, bits: number): number {
  return ((left >> bits) | (right << (28 - bits))) & LEFT;
}

function fourUp(half: number): number {
  const pairs = half & (half >> 1);
  return pairs & (pairs >> 2);
}

export function hasFour(a: number, right: number): boolean {
  const b = slide(a, right, 7);
  const c = slide(a, right, 14);
  const d = slide(a, right, 21);
  const sloping = diagonals ? ((b >> 1) & (c >> 2) & (d >> 3)) | ((b << 1) & (c << 2) & (d << 3)) : 0;
  return ((a & ((b & c & d) | sloping)) | fourUp(a) | fourUp(right)) !== 0;
}

/** Joins four words, one for each place in a line, back into a board. */
function gather(a: number, b: number, c: number, d: number, right: number): number {
  rightHalf = (right | (b >> 21) | (c >> 14) | (d >> 7)) & RIGHT;
  return (a | (b << 7) | (c << 14) | (d << 21)) & LEFT;
}

/** The cells, empty or not, that would give these coins a four. */
export function completions(a: number, right: number): number {
  const b = slide(a, right, 7);
  const c = slide(a, right, 14);
  const d = slide(a, right, 21);
  let first = (b & c & d) | ((a << 1) & (a << 2) & (a << 3));
  let second = a & c & d;
  let third = a & b & d;
  let fourth = a & b & c;
  if (diagonals) {
    first |= ((b >> 1) & (c >> 2) & (d >> 3)) | ((b << 1) & (c << 2) & (d << 3));
    second |= ((a << 1) & (c >> 1) & (d >> 2)) | ((a >> 1) & (c << 1) & (d << 2));
    third |= ((a << 2) & (b << 1) & (d >> 1)) | ((a >> 2) & (b >> 1) & (d << 1));
    fourth |= ((a << 3) & (b << 2) & (c << 1)) | ((a >> 3) & (b >> 2) & (c >> 1));
  }
  return gather(first, second, third, fourth, (right << 1) & (right << 2) & (right << 3));
}

/** The cells of every four that lies wholly within these. */
export function cellsInFours(a: number, right: number): number {
  const b = slide(a, right, 7);
  const c = slide(a, right, 14);
  const d = slide(a, right, 21);
  const across = a & b & c & d;
  const rising = diagonals ? a & (b >> 1) & (c >> 2) & (d >> 3) : 0;
  const falling = diagonals ? a & (b << 1) & (c << 2) & (d << 3) : 0;
  return gather(
    across | rising | falling | spreadUp(fourUp(a)),
    across | (rising << 1) | (falling >> 1),
    across | (rising << 2) | (falling >> 2),
    across | (rising << 3) | (falling >> 3),
    spreadUp(fourUp(right)),
  );
}

function spreadUp(starts: number): number {
  const pairs = starts | (starts << 1);
  return pairs | (pairs << 2);
}
