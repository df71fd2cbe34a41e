import { randomBytes } from 'node:crypto';
import type { Course, CourseLink } from '../../generated/prisma/client.ts';
import type { Platform } from '../../platform/platform.ts';
import { Refusal } from '../../platform/refusal.ts';
import { audit } from '../../roster/audit.ts';
import { courseArchived, requireCourse } from '../../roster/course-access.ts';
import type { Person } from '../../roster/people/person.ts';
import type { Viewer } from '../../roster/sign-in/sessions.ts';
import { changeRoster, type Transaction } from '../../roster/transaction.ts';

export type Invitation = CourseLink & { readonly course: Course };

/** In hex, since mail and chat programs cut a link that ends in - or _. */
const newCode = () => randomBytes(16).toString('hex');

/** Forgives case, and the full stop or bracket that a pasted link drags along. */
const codeKey = (typed: string) => typed.toLowerCase().replaceAll(/[^a-z\d]/g, '');

/** A link that never was, one that was closed or renewed, and one of a deleted course get the same answer. */
export async function requireInvitation(reader: Transaction, code: string): Promise<Invitation> {
  const link = await reader.courseLink.findUnique({
    where: { code: codeKey(code) },
    include: { course: true },
  });
  if (!link || link.course.deletedAt) {
    throw new Refusal('NOT_FOUND', 'This invitation link is wrong, or has been closed or replaced.', {
      reason: 'WRONG_COURSE_LINK',
    });
  }
  if (link.course.archivedAt) throw courseArchived();
  return link;
}

/** The owners' side of a course's invitation link. */
export class CourseLinks {
  constructor(private readonly platform: Platform) {}

  async current(owner: Viewer, courseId: string): Promise<CourseLink | null> {
    const { prisma } = this.platform.database;
    await requireCourse(prisma, owner, courseId, 'keep');
    // Whoever has the code can make accounts.
    if (owner.readOnly) throw new Refusal('FORBIDDEN', 'This token is read-only.', { reason: 'READ_ONLY' });
    return prisma.courseLink.findUnique({ where: { courseId } });
  }

  open(owner: Person, courseId: string): Promise<CourseLink> {
    return changeRoster(this.platform.database, async (tx) => {
      const course = await requireCourse(tx, owner, courseId, 'own');
      return (await tx.courseLink.findUnique({ where: { courseId } })) ?? this.issue(tx, owner, course);
    });
  }

  /** Only while `code` is the link: a repeat, or a stale page, gets what is there now. */
  renew(owner: Person, courseId: string, code: string): Promise<CourseLink | null> {
    return changeRoster(this.platform.database, async (tx) => {
      const course = await requireCourse(tx, owner, courseId, 'own');
      const link = await tx.courseLink.findUnique({ where: { courseId } });
      return link?.code === codeKey(code) ? this.issue(tx, owner, course) : link;
    });
  }

  /** An archive's too, so that restoring it need not bring the link back. Returns whether one was open. */
  close(owner: Person, courseId: string): Promise<boolean> {
    return changeRoster(this.platform.database, async (tx) => {
      const { title } = await requireCourse(tx, owner, courseId, 'keep');
      const { count } = await tx.courseLink.deleteMany({ where: { courseId } });
      if (count > 0) await audit(tx, owner, [{ action: 'COURSE_LINK_CLOSED', courseTitle: title }]);
      return count > 0;
    });
  }

  private async issue(tx: Transaction, owner: Person, { id: courseId, title }: Course): Promise<CourseLink> {
    const openedAt = new Date(this.platform.clock.now());
    const link = { code: newCode(), openedById: owner.id, openedAt, joinedCount: 0 };
    await audit(tx, owner, [{ action: 'COURSE_LINK_MADE', courseTitle: title }]);
    return tx.courseLink.upsert({ where: { courseId }, create: { courseId, ...link }, update: link });
  }
}
