/** Touches with times of their own, so that a slow machine cannot turn a tap into a rest. */
export async function touches({ page }) {
  const client = await page.createCDPSession();
  let timestamp = Date.now() / 1000;
  const send = (type, touchPoints) =>
    client.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: (timestamp += 0.03) });
  const resting = [];
  return {
    wait: (ms) => (timestamp += ms / 1000),
    rest: ([x, y]) => (resting.push({ id: 9, x, y }), send('touchStart', resting)),
    async tap([x, y]) {
      await send('touchStart', [...resting, { id: 1, x, y }]);
      await send('touchEnd', resting.length ? [{ id: 1, x, y }] : []);
    },
    async flick([x, y], [right, down]) {
      await send('touchStart', [{ id: 1, x, y }]);
      for (const share of [0.3, 0.6, 1])
        await send('touchMove', [{ id: 1, x: x + right * share, y: y + down * share }]);
      await send('touchEnd', []);
    },
  };
}

export const middleOf = async (game, part) =>
  Object.values(await (await game.frame.$(game.part(part))).clickablePoint());
