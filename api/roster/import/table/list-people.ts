import { fold, isCleanLine } from '../../../platform/text.ts';
import { filled } from './contents.ts';
import { isGroupColumn } from './headings.ts';
import type { Layout } from './layout.ts';
import { type PersonCells, personCells } from './person-cells.ts';
import { excerpt, type Problem, problem } from '../problems.ts';
import type { ListedPerson, RowPosition, Reading, Sheet, SkipReason } from '../reading.ts';
import { blockStarts, rowsOfBlocks } from './side-by-side.ts';
import { skipper } from './skipping.ts';
import { usernameStem } from '../plan/username-stem.ts';

function faultOf({ name, username, groups }: PersonCells, place: RowPosition): Problem | undefined {
  const garbled = [name, username, ...groups].find((text) => text.includes('\uFFFD'));
  if (garbled) return problem('WRONG_ENCODING', { ...place, value: garbled });
  if (!name) return problem('NO_NAME', { ...place, value: username });
  if (!isCleanLine(name)) return problem('BAD_NAME', { ...place, value: name });
  if (/^\d[.,]\d+e\+\d+$/i.test(username)) return problem('ROUNDED_ID', { ...place, value: username });
  if (username.includes(' ') || !isCleanLine(username))
    return problem('BAD_USERNAME', { ...place, value: username });
  const group = groups.find((each) => !isCleanLine(each));
  return group ? problem('BAD_GROUP', { ...place, value: group }) : undefined;
}

/** An office writes a class once and merges the cell down its pupils. */
function spreadMergedGroups({ rows, merges = [] }: Sheet, { kinds }: Layout): void {
  for (const { column, top, bottom } of merges) {
    if (!isGroupColumn(kinds[column] ?? 'IGNORED')) continue;
    for (const row of rows.slice(top + 1, bottom + 1)) row[column] ||= rows[top]?.[column] ?? '';
  }
}

function addGroups(person: ListedPerson, groups: string[]): void {
  const named = new Set(person.groups.map(fold));
  for (const group of groups) {
    if (!named.has(fold(group))) person.groups.push(group);
    named.add(fold(group));
  }
}

/** Adds a sheet's people to the reading, and what it skipped or found wrong. */
export function listPeople(sheet: Sheet, layout: Layout, reading: Reading): void {
  spreadMergedGroups(sheet, layout);
  const byUsername = new Map(reading.people.map((person) => [person.username, person]));
  const whySkipped = skipper(sheet.rows, layout);
  const headings = sheet.rows[layout.headerRow - 1]?.length ?? 0;
  const starts = blockStarts(sheet.rows[layout.headerRow - 1] ?? []);

  function readRow(row: string[], index: number) {
    const place = { row: index + 1, sheet: sheet.name };
    const skip = (reason: SkipReason, text: string) =>
      reading.skipped.push({ ...place, reason, text: excerpt(text) });
    if (!row.some(Boolean) || place.row === layout.headerRow) return;
    if (place.row < layout.headerRow) return skip('TITLE', filled(row).join(' '));

    const cells = personCells(row, layout);
    const reason = whySkipped(row, index, cells);
    if (reason) return skip(reason, cells.name || (filled(row)[0] ?? ''));
    const overflows = headings > 1 && row.slice(headings).some(Boolean);
    const fault = overflows ? problem('EXTRA_CELLS', place) : faultOf(cells, place);
    if (fault) return reading.problems.push(fault);

    const { name, groups } = cells;
    const username = cells.username || null;
    const earlier = username ? byUsername.get(username) : undefined;
    if (earlier && fold(earlier.name) !== fold(name)) {
      return reading.problems.push(
        problem('SAME_USERNAME', { ...place, otherRow: earlier.row, value: username }),
      );
    }
    const person = earlier ?? {
      ...place,
      name,
      username,
      usernameStem: username ?? usernameStem(name),
      groups: [],
    };
    addGroups(person, groups);
    if (earlier) return skip('REPEATED', name);
    byUsername.set(username, person);
    return reading.people.push(person);
  }

  sheet.rows.forEach((row, index) => {
    for (const part of rowsOfBlocks(row, index < layout.headerRow ? [] : starts)) readRow(part, index);
  });
}
