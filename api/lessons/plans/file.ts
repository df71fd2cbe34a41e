// A plan as a file for a colleague: indented JSON that names its format and that format's version.
import { Refusal } from '../../platform/refusal.ts';
import type { PlanContent } from './plan.ts';

const FORMAT = 'facedown-plan';
const VERSION = 1;
/** Room for the longest plan in any script. */
export const MAX_FILE_MB = 2;

const UTF_16: Partial<Record<string, string>> = { fffe: 'utf-16le', feff: 'utf-16be' };

export const writePlanFile = ({ title, summary, steps }: PlanContent): string =>
  `${JSON.stringify({ format: FORMAT, version: VERSION, title, summary, steps }, null, 2)}\n`;

const refusal = (reason: string, message: string, blanks = {}) =>
  new Refusal('BAD_INPUT', message, { reason, ...blanks });

const foreign = () => refusal('NOT_A_PLAN', 'This file is not a Facedown plan.');

/** Drops a byte order mark. A legacy encoding is refused, since a wrong guess would garble the texts unseen. */
function decode(bytes: Buffer): string {
  const encoding = UTF_16[bytes.toString('hex', 0, 2)] ?? 'utf-8';
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    const loosely = new TextDecoder(encoding).decode(bytes);
    if (!loosely.includes(FORMAT)) throw foreign();
    // A file that was cut in the middle of a letter is told of as cut.
    if (loosely.indexOf('\ufffd') === loosely.length - 1) return loosely;
    throw refusal('PLAN_ENCODING', 'The file is not in UTF-8. Save it again as UTF-8.');
  }
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    if (!text.includes(FORMAT)) throw foreign();
    if (!/\]\s*\}\s*$/.test(text) && !/^\}/m.test(text))
      throw refusal('PLAN_CUT_SHORT', 'The file is cut short. Ask for it again.');
    const position = /at position (\d+)/.exec(String(error))?.[1];
    if (!position) throw refusal('PLAN_DAMAGED', 'The file is damaged: it is not valid JSON.');
    const line = text.slice(0, Number(position)).split('\n').length;
    throw refusal('PLAN_DAMAGED', `The file is damaged at line ${line}: it is not valid JSON.`, { line });
  }
}

/** What the file holds beside its format, still to be checked as a plan. */
export function readPlanFile(contentBase64: string): unknown {
  if (/[^\w+/=\s-]/.test(contentBase64)) throw new Refusal('BAD_INPUT', 'The content is not Base64.');
  const bytes = Buffer.from(contentBase64, 'base64');
  if (bytes.length > MAX_FILE_MB * 2 ** 20)
    throw refusal('PLAN_TOO_LARGE', `A plan's file has ${MAX_FILE_MB} MB at most.`, { max: MAX_FILE_MB });
  const text = decode(bytes);
  if (!text.trim()) throw refusal('PLAN_EMPTY', 'The file is empty.');
  const { format, version, ...content }: Record<string, unknown> = Object(parseJson(text));
  if (format !== FORMAT) throw foreign();
  if (typeof version === 'number' && version > VERSION)
    throw refusal('PLAN_TOO_NEW', 'A newer Facedown wrote this file. Update this one to open it.');
  if (version !== VERSION)
    throw refusal('FIELD_WRONG', `version must be ${VERSION}.`, { field: 'version', expected: VERSION });
  return content;
}
