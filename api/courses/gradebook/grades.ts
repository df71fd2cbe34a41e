import type { ClassWork } from '../../homework/marks/marks.ts';
import { FULL_MARK, type Work } from '../../homework/marks/work.ts';

export type GradeState = 'MARKED' | 'OVERRIDDEN' | 'EXCUSED' | 'PRESENT' | 'ABSENT' | 'NOT_DUE' | 'NOT_SET';

export interface Grade {
  readonly state: GradeState;
  /** Out of FULL_MARK. While NOT_DUE it is the mark so far, if they have begun. */
  readonly score: number | null;
}

export interface Column {
  readonly kind: 'HOMEWORK' | 'ATTENDANCE';
  readonly id: string;
  readonly title: string;
  /** When the homework is due for the class, or when the lesson opened. */
  readonly date: Date;
  gradeOf(studentId: string): Grade;
}

export const NOT_SET: Grade = { state: 'NOT_SET', score: null };
export const NOT_DUE: Grade = { state: 'NOT_DUE', score: null };
export const PRESENT: Grade = { state: 'PRESENT', score: FULL_MARK };
export const ABSENT: Grade = { state: 'ABSENT', score: 0 };

/** What may go into another gradebook: a mark that the student can still raise may not. */
export const finalScore = ({ state, score }: Grade): number | null => (state === 'NOT_DUE' ? null : score);

function gradeFor({ mark, overridden, settled, games }: Work): Grade {
  if (mark === null) return { state: 'EXCUSED', score: null };
  const score = Number(mark.toFixed(2));
  if (overridden) return { state: 'OVERRIDDEN', score };
  if (settled) return { state: 'MARKED', score };
  return games.length > 0 ? { state: 'NOT_DUE', score } : NOT_DUE;
}

export function homeworkColumn({ assignment: { id, title, dueAt }, work }: ClassWork): Column[] {
  if (!dueAt) return [];
  const grades = new Map([...work].map(([studentId, own]) => [studentId, gradeFor(own)]));
  return [
    { kind: 'HOMEWORK', id, title, date: dueAt, gradeOf: (studentId) => grades.get(studentId) ?? NOT_SET },
  ];
}
