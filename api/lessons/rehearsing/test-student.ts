import { newId } from '../../platform/ids.ts';
import { Refusal } from '../../platform/refusal.ts';
import type { Person } from '../../roster/people/person.ts';
import { requireOpen } from '../access.ts';
import { enrol, lessonFull, MAX_PARTICIPANTS } from '../joining/enrol.ts';
import { cleanGuestName } from '../joining/names.ts';
import { updateParticipant } from '../participants.ts';
import type { Room } from '../room.ts';
import type { Rooms } from '../rooms.ts';

export const TEST_STUDENT_NAME = 'Test student';

/**
 * The id of the guest whom this person plays in a rehearsal, who is made the first time. The seat is theirs alone,
 * so they see a student's side without being shown anyone else's hand.
 */
export function testStudentOf(rooms: Rooms, { id }: Room, tester: Person, typedName = TEST_STUDENT_NAME) {
  const name = cleanGuestName(typedName);
  return rooms.change(id, async (change) => {
    const { room } = change;
    requireOpen(room);
    if (!room.lesson.rehearsal)
      throw new Refusal('CONFLICT', 'This lesson is not a rehearsal.', { reason: 'NOT_A_REHEARSAL' });
    const known = [...room.participants.values()].find(({ testerId }) => testerId === tester.id);
    const userId = known?.userId ?? newId();
    if (!known && room.participants.size >= MAX_PARTICIPANTS) throw lessonFull();
    if (!known) await enrol(change, [{ id: userId, kind: 'GUEST', name }]);
    await updateParticipant(change, userId, { testerId: tester.id, removedAt: null });
    return userId;
  });
}
