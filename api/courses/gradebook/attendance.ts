import { attendeeIdOf, invitedIdsOf } from '../../lessons/attendance.ts';
import type { Lesson } from '../../lessons/room.ts';
import type { Transaction } from '../../roster/transaction.ts';
import { ABSENT, type Column, NOT_DUE, NOT_SET, PRESENT } from './grades.ts';

/** Null for everyone: it invited no section, and is open or closed before the course had students. */
async function expectedAt(reader: Transaction, lesson: Lesson): Promise<Set<string> | null> {
  if (lesson.groupIds.length > 0) return new Set(await invitedIdsOf(reader, { lesson }));
  return lesson.enrolledIds.length > 0 ? new Set(lesson.enrolledIds) : null;
}

/** A column for each of the course's lessons but rehearsals, oldest first. It loads no lesson's games. */
export async function attendanceColumns(reader: Transaction, courseId: string): Promise<Column[]> {
  const taught = { courseId, rehearsal: false, deletedAt: null };
  const columns: Column[] = [];
  // One at a time, since each may list a thousand people.
  for (const { id } of await reader.lesson.findMany({
    where: taught,
    orderBy: { id: 'asc' },
    select: { id: true },
  })) {
    const lesson = await reader.lesson.findUnique({ where: { id } });
    if (!lesson) continue;
    const participants = await reader.participant.findMany({
      where: { lessonId: id, removedAt: null },
      select: { kind: true, userId: true, linkedToId: true },
    });
    const came = new Set(participants.map(attendeeIdOf));
    const expected = await expectedAt(reader, lesson);
    columns.push({
      kind: 'ATTENDANCE',
      id,
      title: lesson.title,
      date: lesson.openedAt,
      gradeOf(studentId) {
        if (came.has(studentId)) return PRESENT;
        if (expected && !expected.has(studentId)) return NOT_SET;
        if (!lesson.closedAt) return NOT_DUE;
        // One that nobody joined was prepared and never held.
        return came.size > 0 ? ABSENT : NOT_SET;
      },
    });
  }
  return columns;
}
