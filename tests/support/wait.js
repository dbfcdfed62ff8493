import { setTimeout as sleep } from 'node:timers/promises';

/** Waits for a condition outside the browser, and returns its value. */
export async function eventually(condition, limit = 60_000) {
  const deadline = Date.now() + limit;
  for (;;) {
    const value = await condition();
    if (value) return value;
    if (Date.now() > deadline) throw new Error(`Never became true: ${condition}`);
    await sleep(20);
  }
}
