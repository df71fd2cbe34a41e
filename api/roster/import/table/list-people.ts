import { groupBy } from '../../../platform/structures/collections.ts';
import { fold, isCleanLine } from '../../../platform/text.ts';
import { usernameStem } from '../plan/username-stem.ts';
import { excerpt, type Problem, problem } from '../problems.ts';
import { filled, visibleText } from '../cells.ts';
import type { PersonCells, Place, Reading, RowCorrection, Sheet, SkipReason } from '../reading.ts';
import { headingKey } from './headings.ts';
import type { Layout } from './layout.ts';
import { personReader, ROUNDED } from './person-cells.ts';
import { skipper } from './skipping.ts';

function faultOf({ name, groups, ...ids }: PersonCells, place: Place): Problem | undefined {
  const value = ids.username ?? '';
  const garbled = [name, value, ...groups].find((text) => text.includes('\uFFFD'));
  if (garbled) return problem('WRONG_ENCODING', { ...place, value: garbled });
  if (!name) return problem('NO_NAME', { ...place, value: value || place.key });
  if (!isCleanLine(name)) return problem('BAD_NAME', { ...place, value: name });
  if (ROUNDED.test(value)) return problem('ROUNDED_ID', { ...place, value });
  if (value.includes(' ') || !isCleanLine(value)) return problem('BAD_USERNAME', { ...place, value });
  const group = groups.find((each) => !isCleanLine(each));
  return group ? problem('BAD_GROUP', { ...place, value: group }) : undefined;
}

/** Offices print a long class in blocks side by side, each under the same headings. Gives a row's cells for each. */
function blocksUnder(header: string[]): (row: string[]) => string[][] {
  const keys = header.map(headingKey);
  const starts = keys.flatMap((key, at) => (key && key === keys.find(Boolean) ? at : []));
  const cut = (row: string[]) =>
    starts.map((start, n) => [...header.slice(0, starts[0]).fill(''), ...row.slice(start, starts[n + 1])]);
  const areAlike = new Set(cut(keys).map((block) => filled(block).join())).size === 1;
  return starts.length > 1 && areAlike ? cut : (row) => [row];
}

const distinct = (groups: string[]) => [...groupBy(groups, fold).values()].map(([first]) => first);

type Choices = { rows: Map<string, RowCorrection>; groups: string[] };

/** Adds a sheet's people to the reading, and what it skipped or found wrong. Takes the corrections that it uses. */
export function listPeople(sheet: Sheet, layout: Layout, reading: Reading, choices: Choices): void {
  const { rows, merges = [] } = sheet;
  const { header, headerRow, columns } = layout;
  // An office writes a class once and merges the cell down its pupils.
  for (const { startCol: at, startRow, endRow } of merges) {
    if (!columns[at]?.kind.startsWith('GROUP')) continue;
    for (const row of rows.slice(startRow + 1, endRow + 1)) row[at] ||= rows[startRow]?.[at] ?? '';
  }
  const byUsername = new Map(reading.people.map((person) => [person.username, person]));
  const [personIn, whySkipped] = [personReader(rows, layout), skipper(rows, layout)];

  function readRow(row: string[], index: number, block: number) {
    const key = `${sheet.name ? `${sheet.name}!` : ''}${index + 1}${block ? `.${block + 1}` : ''}`;
    const place = { key, row: index + 1, sheet: sheet.name };
    const skip = (reason: SkipReason, text: string) =>
      reading.skipped.push({ ...place, reason, text: excerpt(text) });
    if (!row.some(Boolean) || place.row === headerRow) return;
    if (place.row < headerRow) return skip('TITLE', filled(row).join(' '));

    const { leaveOut, name } = choices.rows.get(key) ?? {};
    choices.rows.delete(key);
    const cells = personIn(row);
    const reason = leaveOut ? 'LEFT_OUT' : (sheet.setAside?.(index) ?? whySkipped(row, index, cells));
    if (name != null) cells.name = visibleText(name);
    if (reason && leaveOut !== false) return skip(reason, cells.name || (filled(row)[0] ?? ''));
    const overflows = header.length > 1 && row.slice(header.length).some(Boolean);
    const fault = overflows ? problem('EXTRA_CELLS', place) : faultOf(cells, place);
    if (fault) return reading.problems.push(fault);

    const earlier = cells.username ? byUsername.get(cells.username) : undefined;
    const clash = { ...place, otherRow: earlier?.row, value: cells.username };
    if (earlier && fold(earlier.name) !== fold(cells.name))
      return reading.problems.push(problem('SAME_USERNAME', clash));
    const person = earlier ?? { ...place, ...cells, usernameStem: usernameStem(cells.name) };
    person.groups = distinct([...person.groups, ...cells.groups, ...choices.groups]);
    if (earlier) return skip('REPEATED', cells.name);
    byUsername.set(cells.username, person);
    return reading.people.push(person);
  }

  const blocksOf = blocksUnder(header);
  for (const [index, row] of rows.entries())
    (index < headerRow ? [row] : blocksOf(row)).forEach((part, block) => readRow(part, index, block));
}
