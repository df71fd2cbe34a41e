import { setImmediate } from 'node:timers/promises';
import { Zip, ZipDeflate } from 'fflate';

/** Compressed at a time, with moves in between. */
const BYTES_A_STEP = 128 * 1024;
const LONGEST_NAME = 50;

export type TextFile = readonly [path: string, text: string];

/** A title as part of a name that Windows, macOS and Linux all take, and that leads to no other folder. */
export const asFileName = (title: string): string =>
  [
    ...title
      .replaceAll(/[\\/:*?"<>|\p{C}]/gu, ' ')
      .replaceAll(/\s+/g, ' ')
      .trim(),
  ]
    .slice(0, LONGEST_NAME)
    .join('')
    .replace(/[. ]+$/, '');

export async function zipOf(files: AsyncIterable<TextFile>): Promise<Buffer> {
  const parts: Uint8Array[] = [];
  const zip = new Zip((error, part) => {
    if (error) throw error;
    parts.push(part);
  });
  for await (const [path, text] of files) {
    const [file, bytes] = [new ZipDeflate(path), Buffer.from(text)];
    zip.add(file);
    for (let start = 0; start < bytes.length; start += BYTES_A_STEP) {
      file.push(bytes.subarray(start, start + BYTES_A_STEP));
      await setImmediate();
    }
    file.push(new Uint8Array(), true);
  }
  zip.end();
  return Buffer.concat(parts);
}
