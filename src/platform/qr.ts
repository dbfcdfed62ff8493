import { encode } from 'uqr';

/** A link's QR code as an SVG path in a square; undefined when the link is too long for one. */
export function qrCode(link: string): { size: number; path: string } | undefined {
  try {
    const { size, data } = encode(link, { border: 4 });
    return { size, path: data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ''))).join('') };
  } catch {
    return undefined;
  }
}

/** The same as an image's address. */
export function qrImage(link: string): string | undefined {
  const code = qrCode(link);
  if (!code) return undefined;
  const shapes = `<rect width="100%" height="100%" fill="#fff"/><path d="${code.path}"/>`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${code.size} ${code.size}">${shapes}</svg>`;
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}
