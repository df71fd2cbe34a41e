import { Unzip, UnzipInflate, unzipSync, type Unzipped } from 'fflate';
import { groupBy } from '../../../platform/structures/collections.ts';
import { Unreadable } from '../problems.ts';
import type { Sheet } from '../reading.ts';
import { headingKey } from '../table/headings.ts';
import { isMarkedOut } from '../table/skipping.ts';

const MAX_UNPACKED_BYTES = 40 * 1024 * 1024;
const STEP_BYTES = 8192;

/** The CSV files of a zip archive by path, and a workbook's main part if it is one. */
export function unpack(bytes: Uint8Array): Unzipped {
  let [size, declared] = [0, 0];
  // Sizes in a zip's directory can lie, so this first inflates a little at a time and counts what comes out.
  const stream = new Unzip((file) => {
    file.ondata = (_error, chunk) => (size += chunk?.length ?? 0);
    file.start();
  });
  stream.register(UnzipInflate);
  try {
    for (let at = 0; at < bytes.length; at += STEP_BYTES) {
      stream.push(bytes.subarray(at, at + STEP_BYTES));
      if (size > MAX_UNPACKED_BYTES) throw new Unreadable('TOO_LARGE_UNPACKED');
    }
    return unzipSync(bytes, {
      filter({ name, originalSize }) {
        if ((declared += originalSize) > MAX_UNPACKED_BYTES) throw new Unreadable('TOO_LARGE_UNPACKED');
        return /\.csv$|^xl\/workbook\.xml$/i.test(name);
      },
    });
  } catch (error) {
    throw error instanceof Unreadable ? error : new Unreadable('DAMAGED');
  }
}

function cellsUnder(heading: string, rows: string[][]): string[] {
  const column = rows[0]?.map(headingKey).indexOf(headingKey(heading)) ?? -1;
  return rows.map((row) => row[column] ?? '');
}

/** OneRoster 1.2 gives guardians a role in roles.csv. School Data Sync 2.1 gives them none, but a relationship. */
export function notEnrolled(users: string[][], roles: string[][], relations: string[][]): Sheet['setAside'] {
  const holders = cellsUnder('userSourcedId', roles);
  const rolesOf = groupBy(roles.entries(), ([index]) => holders[index]);
  const contacts = new Set(cellsUnder('relationshipUserSourcedId', relations).filter(Boolean));
  const isOut = isMarkedOut(roles[0] ?? []);
  const ids = cellsUnder('sourcedId', users);
  const isNoStudent = (id = '') => rolesOf.get(id)?.every(([, role]) => isOut(role)) ?? contacts.has(id);
  return (index) => (isNoStudent(ids[index]) ? 'NOT_ENROLLED' : undefined);
}
