// What becomes of plans when their course is copied or downloaded, or their author is erased.
import { newId } from '../../../platform/ids.ts';
import type { Forget } from '../../../roster/people/removals.ts';
import type { Transaction } from '../../../roster/transaction.ts';
import { fromRow, type Plan, toRow } from '../plan.ts';

/** Oldest first. */
export const plansOfCourse = async (tx: Transaction, courseId: string): Promise<Plan[]> =>
  (await tx.plan.findMany({ where: { courseId }, orderBy: { id: 'asc' } })).map(fromRow);

export async function copyPlans(
  tx: Transaction,
  authorId: string,
  fromId: string,
  to: { id: string; createdAt: Date },
) {
  const home = { courseId: to.id, authorId, changedAt: to.createdAt };
  const plans = await plansOfCourse(tx, fromId);
  await tx.plan.createMany({ data: plans.map((plan) => ({ ...toRow(plan), ...home, id: newId() })) });
}

/** A course keeps its plans. Those outside any go with their author. */
export const forgetPlans: Forget = async (tx, people) => {
  await tx.plan.deleteMany({ where: { courseId: null, authorId: { in: people.map(({ id }) => id) } } });
  return async () => {};
};
