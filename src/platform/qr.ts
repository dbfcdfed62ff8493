import { renderSVG } from 'uqr';

/** An image address for the QR code of a link; undefined when the link is too long for one. */
export function qrImage(link: string): string | undefined {
  try {
    return `data:image/svg+xml,${encodeURIComponent(renderSVG(link, { border: 4 }))}`;
  } catch {
    return undefined;
  }
}
