import fc from 'fast-check';

export const picks = (minLength, maxLength) => fc.array(fc.nat(419), { minLength, maxLength, size: 'max' });
export const anyRules = fc.constantFrom('straight', 'classic');

/** Checks a property on seeded cases: `forAll(runs, ...arbitraries, predicate)`. */
export function forAll(numRuns, ...property) {
  fc.assert(fc.property(...property), { seed: 2026, numRuns });
}

/** The error that an action throws, or undefined. */
export function thrownBy(action) {
  try {
    action();
    return undefined;
  } catch (error) {
    return error;
  }
}
