import type { Course } from '../../generated/prisma/client.ts';
import { copyHomework } from '../../homework/setting/copy.ts';
import { copyPlans } from '../../lessons/plans/library/keeping.ts';
import type { Database } from '../../platform/database/database.ts';
import { newId } from '../../platform/ids.ts';
import { requestKeyOf } from '../../play/starting/starter.ts';
import { aboutGroup, audit } from '../../roster/audit.ts';
import { noSuchCourse, requireCourse } from '../../roster/course-access.ts';
import type { Directory } from '../../roster/people/directory.ts';
import { hasRole, isStaffRole, type Person } from '../../roster/people/person.ts';
import { changeRoster, type Transaction } from '../../roster/transaction.ts';
import { createCourse } from '../courses.ts';

export interface CopyRequest {
  readonly id: string;
  readonly title: string;
  readonly requestId?: string | null;
}

async function copySections(tx: Transaction, owner: Person, from: Course, to: Course): Promise<void> {
  const sections = await tx.group.findMany({ where: { courseId: from.id, staged: false } });
  const data = sections.map(({ name, nameKey, role }) => ({
    id: newId(),
    courseId: to.id,
    name,
    nameKey,
    // Only an admin makes a group that grants a staff role.
    role: isStaffRole(role) && !hasRole(owner, 'ADMIN') ? null : role,
  }));
  await tx.group.createMany({ data });
  await audit(
    tx,
    owner,
    data.map((group) => ({ action: 'GROUP_CREATED', ...aboutGroup(group) })),
  );
}

/** A course for next term: everything but people and results. An archive may be copied too. */
export async function copyCourse(
  { database, directory }: { database: Database; directory: Directory },
  owner: Person,
  { id, title, requestId }: CopyRequest,
): Promise<Course> {
  const requestKey = requestKeyOf(owner, `copy of ${id}`, requestId);
  const course = await changeRoster(database, async (tx) => {
    const original = await requireCourse(tx, owner, id, 'keep');
    const first = requestKey && (await tx.course.findUnique({ where: { requestKey } }));
    if (first) {
      // Asked of the database, since a second tap's viewer was read before the first made the copy.
      const where = { courseId: first.id, userId: owner.id, course: { deletedAt: null } };
      if (!(await tx.courseMember.count({ where }))) throw noSuchCourse();
      return first;
    }
    const copy = await createCourse(tx, owner, title, requestKey);
    await copySections(tx, owner, original, copy);
    await copyHomework(tx, owner.id, original.id, copy.id);
    await copyPlans(tx, owner.id, original.id, copy);
    return copy;
  });
  await directory.changed([owner.id]);
  return course;
}
