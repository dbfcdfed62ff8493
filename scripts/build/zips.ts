import { deflateRawSync } from 'node:zlib';
import { unzipSync, Zip, ZipPassThrough } from 'fflate';

const DEFLATE = 8;

class ZlibEntry extends ZipPassThrough {
  override compression = DEFLATE;

  protected override process(content: Uint8Array, final: boolean): void {
    this.ondata(null, deflateRawSync(content, { level: 9 }), final);
  }
}

/** The same zip, about 3% smaller: zlib packs tighter than fflate, and the tarball cannot pack a zip again. */
export function tightened(zip: Uint8Array): Uint8Array {
  const chunks: Uint8Array[] = [];
  const packed = new Zip((error, chunk) => {
    if (error) throw error;
    chunks.push(chunk);
  });
  for (const [path, content] of Object.entries(unzipSync(zip))) {
    const entry = new ZlibEntry(path);
    packed.add(entry);
    entry.push(content, true);
  }
  packed.end();
  return Buffer.concat(chunks);
}
