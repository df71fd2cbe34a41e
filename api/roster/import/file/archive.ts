import { Unzip, UnzipInflate, unzipSync, type Unzipped } from 'fflate';
import { Unreadable } from '../problems.ts';
import { MAX_UNPACKED_BYTES } from '../reading.ts';

const STEP_BYTES = 8192;

/** Sizes in a zip's directory can lie, so this inflates a little at a time and counts what comes out. */
function checkTrueSize(bytes: Uint8Array): void {
  let size = 0;
  const stream = new Unzip((file) => {
    file.ondata = (_error, chunk) => (size += chunk?.length ?? 0);
    file.start();
  });
  stream.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += STEP_BYTES) {
    stream.push(bytes.subarray(at, at + STEP_BYTES));
    if (size > MAX_UNPACKED_BYTES) throw new Unreadable('TOO_LARGE_UNPACKED');
  }
}

/** The XML and CSV files of a zip archive, by path. */
export function unpack(bytes: Uint8Array): Unzipped {
  let declared = 0;
  try {
    checkTrueSize(bytes);
    return unzipSync(bytes, {
      filter({ name, originalSize }) {
        declared += originalSize;
        if (declared > MAX_UNPACKED_BYTES) throw new Unreadable('TOO_LARGE_UNPACKED');
        return /\.(xml|rels|csv)$/i.test(name);
      },
    });
  } catch (error) {
    throw error instanceof Unreadable ? error : new Unreadable('DAMAGED');
  }
}
