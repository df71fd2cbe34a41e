import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';
import { isSpelledLikeNames, plausibility } from './plausibility.ts';
import { Unreadable } from '../problems.ts';
import type { Encoding } from '../reading.ts';

const CODECS: Record<Encoding, string> = {
  UTF_8: 'utf-8',
  UTF_16LE: 'utf-16le',
  UTF_16BE: 'utf-16be',
  WINDOWS_1251: 'windows-1251',
  WINDOWS_1252: 'windows-1252',
  GBK: 'gb18030',
};

const CONTROL = /(?![\t-\r])\p{Cc}/gu;
const SAMPLE_BYTES = 4096;

const decodeAs = (bytes: Buffer, encoding: Encoding) => iconv.decode(bytes, CODECS[encoding]);
const count = (text: string, pattern: RegExp) => text.match(pattern)?.length ?? 0;

function best(encodings: Encoding[], score: (encoding: Encoding) => number) {
  return encodings
    .map((encoding) => ({ encoding, score: score(encoding) }))
    .reduce((leader, next) => (next.score > leader.score ? next : leader));
}

function byByteOrderMark(bytes: Buffer): Encoding | undefined {
  const start = bytes.toString('hex', 0, 3);
  if (start === 'efbbbf') return 'UTF_8';
  if (start.startsWith('fffe')) return 'UTF_16LE';
  if (start.startsWith('feff')) return 'UTF_16BE';
  return undefined;
}

/** Chinese names on one line have no low byte to give UTF-16 away, and may even pass for ASCII: 周杰 is "hTpg". */
function chineseUtf16(bytes: Buffer): Encoding | undefined {
  if (bytes.length < 4 || bytes.length % 2 === 1) return undefined;
  const sample = bytes.subarray(0, SAMPLE_BYTES);
  // Latin letters in the wrong byte order are Chinese characters too: "e" is U+6500.
  if (sample.filter((byte) => byte < 9).length > sample.length / 4) return undefined;
  const { encoding, score } = best(['UTF_16LE', 'UTF_16BE'], (candidate) => {
    const text = decodeAs(sample, candidate);
    return /^\s*\p{sc=Han}[\u4e00-\u9fff\s·、，；,;]+$/u.test(text) ? plausibility(text) : 0;
  });
  if (score < 0.5) return undefined;
  const narrow = decodeAs(sample, guessEncoding(sample));
  if (count(narrow, CONTROL) > 0 || plausibility(narrow) < score) return encoding;
  const isJumble = !/(?=\p{L})\P{ASCII}/u.test(narrow) && !isSpelledLikeNames(narrow);
  return isJumble && score > 0.79 ? encoding : undefined;
}

/** Line ends, separators and alphabets all lie low in Unicode, and only in the right byte order. */
function unmarkedUtf16(bytes: Buffer): Encoding | undefined {
  const sample = bytes.subarray(0, SAMPLE_BYTES);
  if (!sample.some((byte) => byte < 9)) return undefined;
  const { encoding, score } = best(['UTF_16LE', 'UTF_16BE'], (candidate) => {
    const text = decodeAs(sample, candidate);
    // A line end in the other byte order is U+0A00, a character that does not exist.
    return text.includes('\u0a00') ? 0 : count(text, /[\t\n\r -\u052f]/g) / text.length;
  });
  return score > 0.15 ? encoding : undefined;
}

function guessEncoding(bytes: Buffer): Encoding {
  const foreignLines = bytes
    .toString('latin1')
    .split(/[\r\n]/)
    .filter((line) => /\P{ASCII}/u.test(line));
  const sample = Buffer.from(foreignLines.slice(0, 200).join('\n'), 'latin1');
  const legacy = best(['WINDOWS_1252', 'WINDOWS_1251', 'GBK'], (each) =>
    plausibility(decodeAs(sample, each)),
  );
  const asUtf8 = decodeAs(sample, 'UTF_8');
  if (isUtf8(bytes)) {
    // A lone Chinese name in GBK can happen to be well-formed UTF-8.
    const coincidence = legacy.encoding === 'GBK' && legacy.score > 0.99 && plausibility(asUtf8) < 0.5;
    return coincidence ? 'GBK' : 'UTF_8';
  }
  // UTF-8 with a few broken bytes stays UTF-8, so that the broken rows are named and the rest is not garbled.
  const mostlyUtf8 = count(asUtf8, /\P{ASCII}/gu) > 4 * count(asUtf8, /\uFFFD/g);
  return mostlyUtf8 ? 'UTF_8' : legacy.encoding;
}

export function decode(bytes: Buffer, chosen?: Encoding | null): { text: string; encoding: Encoding } {
  const encoding =
    chosen ?? byByteOrderMark(bytes) ?? chineseUtf16(bytes) ?? unmarkedUtf16(bytes) ?? guessEncoding(bytes);
  const text = decodeAs(bytes, encoding);
  const start = text.slice(0, SAMPLE_BYTES);
  const isBinary = count(start, CONTROL) > 2 + start.length / 50;
  if (
    !chosen &&
    (isBinary || /^\s*(%PDF|\{\\rtf|<(\?xml|!doctype|html|table|meta)|[[{]\s*["{])/i.test(start))
  ) {
    throw new Unreadable('NOT_A_TABLE');
  }
  return { text, encoding };
}
