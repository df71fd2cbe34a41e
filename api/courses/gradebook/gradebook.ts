import type { Marks } from '../../homework/marks/marks.ts';
import type { CsvDelimiter } from '../../platform/csv.ts';
import type { Database } from '../../platform/database/database.ts';
import { Refusal } from '../../platform/refusal.ts';
import { auditExport } from '../../roster/audit.ts';
import { requireCourse } from '../../roster/course-access.ts';
import { visibleGroups } from '../../roster/groups/groups.ts';
import type { Person } from '../../roster/people/person.ts';
import { attendanceColumns } from './attendance.ts';
import { writeCanvas, writeMoodle, writePlain } from './files.ts';
import { type Column, homeworkColumn } from './grades.ts';
import { commonestKey, type MatchKey, type Student, studentsOf } from './students.ts';

export interface GradebookParts {
  readonly database: Database;
  readonly homework: { readonly marks: Marks };
}

export interface Gradebook {
  readonly courseTitle: string;
  /** Homework by due time, then lessons. */
  readonly columns: readonly Column[];
  readonly students: readonly Student[];
}

export interface Scope {
  readonly courseId: string;
  readonly sectionId?: string | null;
}

export interface FileRequest extends Scope {
  readonly form: 'PLAIN' | 'MOODLE' | 'CANVAS';
  readonly delimiter: CsvDelimiter;
  readonly matchBy?: MatchKey | null;
  readonly leaveOutUnmatched?: boolean | null;
}

const KEYS_IN_WORDS = { ID_NUMBER: 'id number', EMAIL: 'e-mail', USERNAME: 'username' };
const NAMES_IN_A_REFUSAL = 5;

/** Nothing of it is stored: it is worked out from marks and attendance whenever it is read. */
export async function readGradebook(
  { database, homework }: GradebookParts,
  viewer: Person,
  { courseId, sectionId }: Scope,
): Promise<Gradebook> {
  const { prisma } = database;
  const course = await requireCourse(prisma, viewer, courseId, 'read');
  if (sectionId != null) await visibleGroups(prisma, viewer, [sectionId]);
  const students = await studentsOf(database, viewer, courseId);
  const marks = await homework.marks.ofCourse(courseId);
  return {
    courseTitle: course.title,
    columns: [...marks.flatMap(homeworkColumn), ...(await attendanceColumns(prisma, courseId))],
    students: students.filter(
      ({ sections }) => sectionId == null || sections.some(({ id }) => id === sectionId),
    ),
  };
}

/** A row without its key is never written: Moodle would give its marks to the row above, and Canvas to any namesake. */
function matched(students: readonly Student[], key: MatchKey, mayLeaveOut: boolean): Student[] {
  const lacking = students.filter(({ keys }) => !keys[key]);
  if (lacking.length === 0 || mayLeaveOut) return students.filter(({ keys }) => keys[key]);
  const names = lacking
    .slice(0, NAMES_IN_A_REFUSAL)
    .map(({ name }) => name)
    .join(', ');
  throw new Refusal(
    'CONFLICT',
    `${lacking.length} of ${students.length} students have no ${KEYS_IN_WORDS[key]} of their own, such as ${names}. ` +
      'Add it to the roster, choose another matchBy, or pass leaveOutUnmatched.',
    { reason: 'UNMATCHED_STUDENTS', count: lacking.length, names },
  );
}

export async function exportGradebook(
  parts: GradebookParts,
  viewer: Person,
  request: FileRequest,
): Promise<string> {
  const { form, delimiter, matchBy, leaveOutUnmatched } = request;
  const { courseTitle, columns, students: all } = await readGradebook(parts, viewer, request);
  const key = matchBy ?? commonestKey(all);
  const students = form === 'PLAIN' ? all : matched(all, key, leaveOutUnmatched ?? false);
  const file =
    form === 'PLAIN'
      ? await writePlain(columns, students, delimiter)
      : await (form === 'MOODLE' ? writeMoodle : writeCanvas)(columns, students, key);
  const userIds = students.length > 0 ? students.map(({ id }) => id) : undefined;
  await auditExport(parts.database.prisma, viewer, { action: 'COURSE_EXPORTED', userIds, courseTitle });
  return file;
}
