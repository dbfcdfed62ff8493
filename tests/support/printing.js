import { execFileSync } from 'node:child_process';

/** A page as it prints with default settings, read back by Poppler. `inkedShare` is how much of the first sheet is not white, and `darkness` its mean. */
export async function printedPage(page, options) {
  const input = await page.pdf(options);
  const text = execFileSync('pdftotext', ['-', '-'], { input, encoding: 'utf8' });
  const picture = execFileSync('pdftoppm', ['-gray', '-r', '72', '-singlefile'], { input });
  const pixels = picture.subarray(picture.indexOf('255\n') + 4);
  return {
    text,
    pages: text.split('\f').length - 1,
    inkedShare: pixels.filter((grey) => grey < 240).length / pixels.length,
    darkness: 1 - pixels.reduce((sum, grey) => sum + grey, 0) / (255 * pixels.length),
  };
}
