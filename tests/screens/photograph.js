/** Runs in the page. */
async function shrink(base64, widest, type) {
  const picture = Object.assign(new Image(), { src: `data:image/png;base64,${base64}` });
  await picture.decode();
  const width = Math.min(widest, picture.width);
  const height = Math.round((picture.height * width) / picture.width);
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  Object.assign(canvas.getContext('2d'), { imageSmoothingQuality: 'high' }).drawImage(picture, 0, 0, width, height);
  return canvas.toDataURL(type, 0.75).split(',')[1];
}

/** The game's window at rest, in base64, scaled down if it is wider than `widest`. */
export async function photograph(game, widest, type = 'image/png') {
  await game.page.mouse.move(0, 0);
  await game.still();
  return game.page.evaluate(shrink, await game.page.screenshot({ encoding: 'base64' }), widest, type);
}
