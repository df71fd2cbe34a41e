import { diagramsOf } from '../../lessons/export/event-log.ts';
import type { Exports } from '../../lessons/export/exports.ts';
import type { Lessons } from '../../lessons/lessons.ts';
import { writePlanFile } from '../../lessons/plans/file.ts';
import { plansOfCourse } from '../../lessons/plans/library/keeping.ts';
import type { CsvDelimiter } from '../../platform/csv.ts';
import type { Language } from '../../platform/language.ts';
import type { Play } from '../../play/play.ts';
import { writeBpmn } from '../../play/process/bpmn.ts';
import type { Records } from '../../review/records.ts';
import { requireCourse } from '../../roster/course-access.ts';
import { exportRoster } from '../../roster/people/export.ts';
import type { Person } from '../../roster/people/person.ts';
import { peopleWhere } from '../../roster/people/search.ts';
import type { Tournaments } from '../../strategies/tournaments/tournaments.ts';
import { exportGradebook, type GradebookParts } from '../gradebook/gradebook.ts';
import { exportRecords } from '../records-export.ts';
import { tournamentFiles } from './tournament-files.ts';
import { asFileName, type TextFile, zipOf } from './zip.ts';

interface Parts extends GradebookParts {
  readonly records: Records;
  readonly exports: Exports;
  readonly lessons: Lessons;
  readonly tournaments: Tournaments;
  readonly play: Play;
}

interface Format {
  readonly delimiter: CsvDelimiter;
  readonly language: Language;
}

async function* filesOf(
  parts: Parts,
  viewer: Person,
  courseId: string,
  { delimiter, language }: Format,
): AsyncIterable<TextFile> {
  const { database, lessons, exports } = parts;
  const students = peopleWhere(viewer, { courseId });
  yield ['roster.csv', await exportRoster(database, viewer, students, delimiter, courseId)];
  yield ['records.csv', await exportRecords(parts, viewer, { courseId, delimiter })];
  yield ['gradebook.csv', await exportGradebook(parts, viewer, { courseId, delimiter, form: 'PLAIN' })];
  yield* tournamentFiles(parts, viewer, courseId, delimiter);
  for (const [index, plan] of (await plansOfCourse(database.prisma, courseId)).entries())
    yield [`plans/${`${index + 1} ${asFileName(plan.title)}`.trim()}.json`, writePlanFile(plan)];

  const taught = await database.prisma.lesson.findMany({
    where: { courseId, rehearsal: false, deletedAt: null },
    orderBy: { id: 'asc' },
    select: { id: true },
  });
  for (const [index, { id }] of taught.entries()) {
    const room = await lessons.rooms.get(id);
    if (!room) continue;
    // The number keeps namesakes apart, and the folders in order.
    const number = String(index + 1).padStart(String(taught.length).length, '0');
    const folder = `lessons/${number} ${asFileName(room.lesson.title)}`.trim();
    const answers = room.questions.length > 0 ? (['ANSWERS'] as const) : [];
    for (const rows of ['STUDENTS', 'DECISIONS', ...answers] as const) {
      const request = { room, rounds: room.rounds, rows, delimiter, acrossRules: false };
      yield [`${folder}/${rows.toLowerCase()}.csv`, await exports.write(viewer, request)];
    }
    const diagrams = diagramsOf(parts.play.registry, room, language);
    if (diagrams.length === 0) continue;
    // It is read by process-mining tools, which expect commas in any language.
    const events = { room, rounds: room.rounds, rows: 'EVENTS', delimiter: ',', language } as const;
    yield [`${folder}/events.csv`, await exports.write(viewer, { ...events, acrossRules: false })];
    for (const { fileName, model } of diagrams) yield [`${folder}/${fileName}`, writeBpmn(model)];
  }
}

/** A ZIP of the course's roster, its records, its gradebook, and the exports of each lesson that was no rehearsal. */
export async function exportCourse(
  parts: Parts,
  viewer: Person,
  courseId: string,
  format: Format,
): Promise<Buffer> {
  await requireCourse(parts.database.prisma, viewer, courseId, 'read');
  return zipOf(filesOf(parts, viewer, courseId, format));
}
