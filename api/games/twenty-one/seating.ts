import { Refusal } from '../../platform/refusal.ts';
import type { GameDefinition } from '../../play/definition/definition.ts';
import type { SeatRequest } from '../../play/starting/starter.ts';
import { hasRole, type Person } from '../../roster/people/person.ts';
import type { BotStyle } from '../../play/definition/strategy.ts';

export const KIND = 'TwentyOne';

/** The student moves first. */
export function teacherAgainstStudent(
  teacher: Person,
  student: Person | undefined,
  bot?: BotStyle | null,
): SeatRequest[] {
  if (student?.id === teacher.id)
    throw new Refusal('BAD_INPUT', 'You cannot play against yourself.', { reason: 'SELF_PLAY' });
  if (!student || !hasRole(student, 'STUDENT')) {
    throw new Refusal('BAD_INPUT', 'That person is not a member of Students.', { reason: 'NOT_A_STUDENT' });
  }
  return [{ ownerId: student.id }, { ownerId: teacher.id, bot }];
}

/** Only a teacher starts a game against a person, so only the starter may start another. */
export const mayRematch: GameDefinition['mayRematch'] = (asker, { starterId, owners }) =>
  asker.id === starterId &&
  owners.every(
    (owner) => !owner || owner.id === asker.id || (hasRole(asker, 'TEACHER') && hasRole(owner, 'STUDENT')),
  );
