import { groupBy } from '../../../platform/structures/collections.ts';
import { fold, isCleanLine } from '../../../platform/text.ts';
import { filled, visibleText } from '../cells.ts';
import { usernameStem } from '../plan/username-stem.ts';
import { excerpt, problem, type ProblemReason, Unreadable } from '../problems.ts';
import type { Corrections, ListedPerson, Place, Reading, SkipReason } from '../reading.ts';
import { headingKey } from './headings.ts';
import type { Table } from './layout.ts';
import { type PersonCells, personReader, ROUNDED } from './person-cells.ts';
import { skipper } from './skipping.ts';

const MAX_ROWS = 20_000;

/** Offices print a long class in blocks side by side, each under the same headings. Gives a row's cells for each. */
function blocksUnder(header: string[]): (row: string[]) => string[][] {
  const keys = header.map(headingKey);
  const starts = keys.flatMap((key, at) => (key && key === keys.find(Boolean) ? at : []));
  const cut = (row: string[]) =>
    starts.map((start, n) => [...header.slice(0, starts[0]).fill(''), ...row.slice(start, starts[n + 1])]);
  const areAlike = new Set(cut(keys).map((block) => filled(block).join())).size === 1;
  return starts.length > 1 && areAlike ? cut : (row) => [row];
}

/** The written rows other than the header, each with its place. */
function* rowsOf({ rows, merges = [], label, header, headerRow, columns }: Table) {
  // An office writes a class once and merges the cell down its pupils.
  for (const { startCol: at, startRow, endRow } of merges) {
    if (!columns[at]?.kind.startsWith('GROUP')) continue;
    for (const row of rows.slice(startRow + 1, endRow + 1)) row[at] ||= rows[startRow]?.[at] ?? '';
  }
  const blocksOf = blocksUnder(header);
  for (const [index, whole] of rows.entries())
    for (const [block, cells] of (index < headerRow ? [whole] : blocksOf(whole)).entries()) {
      const key = `${label ? `${label}!` : ''}${index + 1}${block ? `.${block + 1}` : ''}`;
      if (cells.some(Boolean) && index + 1 !== headerRow) yield { cells, key, row: index + 1, sheet: label };
    }
}

function faultOf({ name, username, groups }: PersonCells): [ProblemReason, string | null] | undefined {
  const garbled = [name, username, ...groups].find((text) => text?.includes('\uFFFD'));
  if (garbled) return ['WRONG_ENCODING', garbled];
  if (!name) return ['NO_NAME', username];
  if (!isCleanLine(name)) return ['BAD_NAME', name];
  if (username && ROUNDED.test(username)) return ['ROUNDED_ID', username];
  if (username && (username.includes(' ') || !isCleanLine(username))) return ['BAD_USERNAME', username];
  const group = groups.find((each) => !isCleanLine(each));
  return group ? ['BAD_GROUP', group] : undefined;
}

/** Sorts the tables' rows into the reading's people, skipped rows and problems. */
export function listPeople(tables: Table[], corrections: Corrections, reading: Reading): void {
  const { people, skipped, problems } = reading;
  const answers = new Map(corrections.rows?.map((answer) => [answer.key, answer]));
  const byUsername = new Map<string | null, ListedPerson>();
  const skip = ({ key, row, sheet }: Place, reason: SkipReason, text: string) =>
    skipped.push({ key, row, sheet, reason, text: excerpt(text) });

  /** A username that comes again with the same name is one person, in the groups of both rows. */
  function add(person: ListedPerson) {
    const first = (person.username && byUsername.get(person.username)) || person;
    if (fold(first.name) !== fold(person.name))
      return problems.push(
        problem('SAME_USERNAME', { ...person, otherRow: first.row, value: person.username }),
      );
    first.groups = [...groupBy([...first.groups, ...person.groups], fold).values()].map(([name]) => name);
    byUsername.set(person.username, first);
    return first === person ? people.push(person) : skip(person, 'REPEATED', person.name);
  }

  let count = 0;
  for (const table of tables) {
    const [personIn, whySkipped, width] = [personReader(table), skipper(table), table.header.length];
    for (const { cells, ...place } of rowsOf(table)) {
      if (place.row < table.headerRow) {
        skip(place, 'TITLE', filled(cells).join(' '));
        continue;
      }
      if (++count > MAX_ROWS) throw new Unreadable('TOO_MANY_ROWS');
      const [person, answer] = [personIn(cells), answers.get(place.key)];
      answers.delete(place.key);
      const reason = answer?.leaveOut ? 'LEFT_OUT' : whySkipped(cells, place.row - 1, person);
      if (answer?.name != null) person.name = visibleText(answer.name);
      if (corrections.groupBySheet && table.name) person.groups.push(table.name);
      const [fault, value] = faultOf(person) ?? [];

      if (reason && answer?.leaveOut !== false) skip(place, reason, person.name || (filled(cells)[0] ?? ''));
      else if (width > 1 && cells.slice(width).some(Boolean)) problems.push(problem('EXTRA_CELLS', place));
      else if (fault) problems.push(problem(fault, { ...place, value: value ?? place.key }));
      else add({ ...place, ...person, answer, usernameStem: usernameStem(person.name) });
    }
  }
  for (const value of answers.keys()) problems.push(problem('NO_SUCH_ROW', { value }));
}
