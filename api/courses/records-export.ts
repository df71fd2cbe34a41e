import { STANDARD_RULES, tableOf } from '../lessons/export/exports.ts';
import { type Columns, STUDENT_COLUMNS, type StudentLine } from '../lessons/export/columns.ts';
import { describePeople } from '../lessons/export/people.ts';
import { type CsvDelimiter, writeCsv } from '../platform/csv.ts';
import type { Database } from '../platform/database/database.ts';
import { groupBy } from '../platform/structures/collections.ts';
import { type Narrowing, scopeFor } from '../review/record-scope.ts';
import { addUp, type Records, type RuleSet } from '../review/records.ts';
import { auditExport } from '../roster/audit.ts';
import { requireCourse } from '../roster/course-access.ts';
import { visibleGroups } from '../roster/groups/groups.ts';
import { idsOf } from '../roster/people/members.ts';
import type { Person } from '../roster/people/person.ts';
import { peopleWhere } from '../roster/people/search.ts';

const OF_ONE_LESSON = ['kind', 'attendance', 'joined_as', 'joined_at'];

const COLUMNS: Columns<StudentLine> = Object.fromEntries(
  Object.entries(STUDENT_COLUMNS).filter(([heading]) => !OF_ONE_LESSON.includes(heading)),
);

const nameOf = ({ kind, rulesKey }: RuleSet) => (rulesKey ? `${kind} ${rulesKey}` : STANDARD_RULES);

export interface RecordsRequest extends Narrowing {
  readonly courseId: string;
  readonly sectionId?: string | null;
  readonly delimiter: CsvDelimiter;
}

/** Each active student has a line for the standard rules, and one for each other rule set that they played. */
export async function exportRecords(
  { database, records }: { database: Database; records: Records },
  viewer: Person,
  { sectionId, delimiter, ...narrowing }: RecordsRequest,
): Promise<string> {
  const { prisma } = database;
  const course = await requireCourse(prisma, viewer, narrowing.courseId, 'read');
  if (sectionId != null) await visibleGroups(prisma, viewer, [sectionId]);
  const scope = scopeFor(viewer, narrowing);
  const where = peopleWhere(viewer, { courseId: course.id, groupId: sectionId });
  const ids = idsOf(await prisma.user.findMany({ where, select: { id: true } }));
  const people = await describePeople(database, viewer, ids, course.id);
  const totals = await Promise.all(people.map(({ id }) => records.ofPerson(id, scope)));
  const lines = people.flatMap((person, index) => {
    const played = groupBy(totals[index] ?? [], nameOf);
    return [...new Set([STANDARD_RULES, ...[...played.keys()].sort()])].map((ruleSet) => ({
      person: { ...person, participants: [] },
      ruleSet,
      ...addUp(played.get(ruleSet) ?? []),
    }));
  });
  const userIds = ids.length > 0 ? ids : undefined;
  await auditExport(prisma, viewer, { action: 'COURSE_EXPORTED', userIds, courseTitle: course.title });
  return writeCsv(tableOf(COLUMNS, lines), delimiter);
}
