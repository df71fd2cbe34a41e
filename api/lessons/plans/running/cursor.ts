import { Prisma } from '../../../generated/prisma/client.ts';
import { newId } from '../../../platform/ids.ts';
import type { Transaction } from '../../../roster/transaction.ts';
import type { Lesson } from '../../room.ts';
import { fromRow, type PlanContent, toRow } from '../plan.ts';

/** Where a lesson stands in its plan. It is stored in the lesson's row, so every process has it in memory. */
export type Cursor = {
  readonly runId: string;
  /** Raised by each press. */
  readonly version: number;
  /** The step's number, from 1. It is 0 before the first step, and one more than the last's at the end. */
  readonly position: number;
  /** Within a step that has several, from 0. */
  readonly page: number;
  /** When the first step was entered, in milliseconds. */
  readonly begunAt: number | null;
  /** The teacher has asked to improvise. */
  readonly aside: boolean;
  /** By position, the steps that were entered, each with the id of what it made. */
  readonly visits: Readonly<Partial<Record<number, string | null>>>;
  /** By position, an id from the moment at which the step was first entered. Ids rise with time. */
  readonly arrivals?: Readonly<Partial<Record<number, string>>>;
  /** How many things the plan has made, which keeps the request of a repeated step apart from the first. */
  readonly made: number;
  /** By kind of step, the lesson's newest such thing at the last press. */
  readonly seen: Readonly<Partial<Record<string, string | null>>>;
};

export const cursorOf = ({ planCursor }: Lesson) => planCursor as Cursor | null;

export async function storeCursor(tx: Transaction, id: string, cursor: Cursor | null): Promise<void> {
  await tx.lesson.update({ where: { id }, data: { planCursor: cursor ?? Prisma.DbNull } });
}

/** Gives the lesson its own copy of the plan, and stands before the first step. */
export async function takeUp(
  tx: Transaction,
  lessonId: string,
  plan: PlanContent,
  { requestKey = null, seen = {} }: { requestKey?: string | null; seen?: Cursor['seen'] } = {},
): Promise<void> {
  const runId = newId();
  await tx.planRun.deleteMany({ where: { lessonId } });
  await tx.planRun.create({ data: { ...toRow(plan), id: runId, lessonId, requestKey } });
  const start = { version: 0, position: 0, page: 0, begunAt: null, aside: false, visits: {}, made: 0 };
  await storeCursor(tx, lessonId, { ...start, runId, seen });
}

/** The real lesson runs the plan that was rehearsed, from its beginning. */
export async function carryPlanOver(tx: Transaction, rehearsalId: string, realId: string): Promise<void> {
  const rehearsed = await tx.planRun.findFirst({ where: { lessonId: rehearsalId } });
  if (rehearsed) await takeUp(tx, realId, fromRow(rehearsed));
}
