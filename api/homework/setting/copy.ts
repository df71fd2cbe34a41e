import { newId } from '../../platform/ids.ts';
import type { Transaction } from '../../roster/transaction.ts';

/** Copies a course's homework as drafts, which have no dates. The copy has its sections already, by the same names. */
export async function copyHomework(
  tx: Transaction,
  teacherId: string,
  fromId: string,
  toId: string,
): Promise<void> {
  const sections = await tx.group.findMany({ where: { courseId: { in: [fromId, toId] } } });
  const copyOf = (id: string) => {
    const original = sections.find((section) => section.id === id);
    // A deleted section's id stays, so that its homework does not become everyone's.
    return (
      sections.find(({ courseId, nameKey }) => courseId === toId && nameKey === original?.nameKey)?.id ?? id
    );
  };
  const assignments = await tx.assignment.findMany({
    where: { courseId: fromId },
    orderBy: [{ dueAt: 'asc' }, { id: 'asc' }],
  });
  await tx.assignment.createMany({
    data: assignments.map(({ title, kind, houseRules, games, bot, coach, marking, sectionIds }) => ({
      id: newId(),
      courseId: toId,
      teacherId,
      title,
      kind,
      houseRules: houseRules ?? {},
      games,
      bot,
      coach,
      marking,
      sectionIds: sectionIds.map(copyOf),
    })),
  });
}
