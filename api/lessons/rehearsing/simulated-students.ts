import { newId } from '../../platform/ids.ts';
import { Refusal } from '../../platform/refusal.ts';
import type { Registry } from '../../play/definition/definition.ts';
import { inRange, requireOpen } from '../access.ts';
import { enrol, lessonFull, MAX_PARTICIPANTS } from '../joining/enrol.ts';
import { answerAsSimulated } from '../questions/plausible.ts';
import { isRevealed } from '../questions/state.ts';
import type { Room } from '../room.ts';
import type { Rooms } from '../rooms.ts';
import type { Conductor } from '../rounds/conductor.ts';

export const SIMULATED_COUNT = { min: 1, max: 1000 };
export const DEFAULT_SIMULATED_COUNT = 24;

const GIVEN_NAMES =
  'Ada Boris Chen Dara Emil Farah Gleb Hana Ivan Jun Katya Liam Mei Nadia Omar Priya Rosa Sasha Tariq Uma Vera Wei Yuki Zoe'.split(
    ' ',
  );
const INITIALS = 'ABDEFGHKLMNOPRSTVWYZJCU';

const simulatedName = (index: number) =>
  `${GIVEN_NAMES[index % GIVEN_NAMES.length]} ${INITIALS[index % INITIALS.length]}.`;

/** Adds simulated students, for whom bots of several styles play. The lesson is a rehearsal until that is ended. */
export async function rehearse(
  { rooms, conductor, registry }: { rooms: Rooms; conductor: Conductor; registry: Registry },
  { id }: Room,
  count = DEFAULT_SIMULATED_COUNT,
): Promise<void> {
  inRange('count', count, SIMULATED_COUNT);
  await rooms.change(id, async (change) => {
    const { room, tx } = change;
    requireOpen(room);
    if (!room.lesson.rehearsal && room.rounds.length > 0) {
      throw new Refusal('CONFLICT', 'This lesson has real rounds. Open another one to rehearse.', {
        reason: 'REAL_LESSON',
      });
    }
    // Ending the rehearsal would take their entries with it.
    if (
      !room.lesson.rehearsal &&
      (await tx.tournamentEntry.count({ where: { tournament: { lessonId: id } } }))
    ) {
      throw new Refusal('CONFLICT', 'This lesson has real entries. Open another one to rehearse.', {
        reason: 'REAL_ENTRIES',
      });
    }
    const { size } = room.participants;
    if (size + count > MAX_PARTICIPANTS) throw lessonFull();
    await tx.lesson.update({ where: { id }, data: { rehearsal: true } });
    const ids = Array.from({ length: count }, () => newId());
    await enrol(
      change,
      ids.map((userId, index) => ({ id: userId, kind: 'SIMULATED', name: simulatedName(size + index) })),
    );
    const open = room.questions.filter((question) => !isRevealed(room, question));
    await answerAsSimulated(change, registry, open, ids);
  });
  await conductor.settle(id);
}
