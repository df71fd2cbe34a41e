import type { Adjustment } from '../../generated/prisma/client.ts';
import type { Platform } from '../../platform/platform.ts';
import { Refusal } from '../../platform/refusal.ts';
import { cleanLine } from '../../platform/text.ts';
import type { Directory } from '../../roster/people/directory.ts';
import type { Person } from '../../roster/people/person.ts';
import type { Forget } from '../../roster/people/removals.ts';
import { changeRoster } from '../../roster/transaction.ts';
import { isSetTo, requireAssignment } from '../access.ts';
import { type Assignment, dueFor, earliest } from '../assignment.ts';
import { FULL_MARK } from '../marks/work.ts';
import type { Notices } from '../notices.ts';
import { checkDueAt, needsDueTime } from './checks.ts';

const MAX_NOTE_LENGTH = 500;

type Change = Partial<Omit<Adjustment, 'assignmentId' | 'userId'>>;

export interface Whose {
  readonly assignmentId: string;
  readonly studentId: string;
}

export interface Adjusted {
  readonly assignment: Assignment;
  readonly student: Person;
}

/** A note may name its student, so erasing them takes the rows. */
export const forgetAdjustments: Forget = async (tx, people) => {
  await tx.adjustment.deleteMany({ where: { userId: { in: people.map(({ id }) => id) } } });
  return async () => {};
};

/** What a teacher changes for one student. Each sets a value, so repeating it does no harm. */
export class Adjustments {
  constructor(
    private readonly platform: Platform,
    private readonly parts: { directory: Directory; notices: Notices },
  ) {}

  /** Null takes the extension back. */
  extend(teacher: Person, whose: Whose, dueAt: Date | null): Promise<Adjusted> {
    return this.adjust(teacher, whose, (assignment) => {
      if (!dueAt) return { dueAt };
      checkDueAt(dueAt, this.platform.clock.now());
      if (dueFor(assignment, { dueAt }) === dueAt) return { dueAt };
      throw new Refusal('BAD_INPUT', "An extension must end after the class's due time.", {
        reason: 'EXTENSION_TOO_EARLY',
      });
    });
  }

  excuse(teacher: Person, whose: Whose, excused: boolean): Promise<Adjusted> {
    return this.adjust(teacher, whose, () => ({ excused }));
  }

  /** Null brings back the mark that was earned. A mark ends an excuse, which would hide it. */
  override(teacher: Person, whose: Whose, mark: number | null, note?: string | null): Promise<Adjusted> {
    return this.adjust(teacher, whose, () => {
      if (mark === null) return { mark, note: null };
      if (mark < 0 || mark > FULL_MARK)
        throw new Refusal('BAD_INPUT', `A mark is from 0 to ${FULL_MARK}.`, {
          reason: 'MARK_RANGE',
          max: FULL_MARK,
        });
      return { mark, excused: false, note: note?.trim() ? cleanLine(note, 'note', MAX_NOTE_LENGTH) : null };
    });
  }

  private async adjust(
    teacher: Person,
    { assignmentId, studentId: userId }: Whose,
    changeFor: (assignment: Assignment) => Change,
  ): Promise<Adjusted> {
    const student = await this.parts.directory.get(userId);
    const adjusted = await changeRoster(this.platform.database, async (tx) => {
      const assignment = await requireAssignment(tx, teacher, assignmentId, 'run');
      if (!assignment.dueAt) throw needsDueTime();
      if (!student?.active || !(await isSetTo(tx, assignment, student))) {
        throw new Refusal('NOT_FOUND', 'This homework is not set to that student.', {
          reason: 'NOT_SET_TO_STUDENT',
        });
      }
      const change = changeFor(assignment);
      await tx.adjustment.upsert({
        where: { assignmentId_userId: { assignmentId, userId } },
        create: { assignmentId, userId, ...change },
        update: change,
      });
      // One that says nothing would keep the homework set to its student in any section.
      await tx.adjustment.deleteMany({
        where: { assignmentId, userId, dueAt: null, excused: false, mark: null },
      });
      if (change.dueAt !== undefined) {
        const sweepAt = earliest(assignment.sweepAt, dueFor(assignment, { dueAt: change.dueAt }));
        await tx.assignment.update({
          where: { id: assignmentId },
          data: { sweepAt, revision: { increment: 1 } },
        });
      }
      return { assignment, student };
    });
    await this.parts.notices.adjusted(assignmentId, userId);
    return adjusted;
  }
}
