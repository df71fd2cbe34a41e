import { botMove } from '../bots/moves.ts';
import type { Homework } from '../homework/homework.ts';
import { Refusal } from '../platform/refusal.ts';
import type { Play } from '../play/play.ts';
import { seatToMove, type Table } from '../play/table/table.ts';
import type { Person } from '../roster/people/person.ts';
import type { Roster } from '../roster/roster.ts';
import { personOf, type SampleClass } from './sample-class.ts';

const GAMES = 3;
const DUE_IN_MS = 5 * 24 * 3600_000;
/** How many games each classmate has played. The student of the one-click sign-in has yet to begin. */
const PLAYED = [0, 3, 3, 2, 3, 1];

interface Parts {
  readonly roster: Roster;
  readonly play: Play;
  readonly homework: Homework;
}

/** Moves for the bot too, so that the demo does not wait for its pauses. */
async function playOut(play: Play, student: Person, start: Table): Promise<void> {
  const { id, kind } = start.header;
  for (let table: Table | null = start; table?.awaited; table = await play.tables.get(id)) {
    const bot = seatToMove(table)?.bot;
    const command = await botMove(play, table, bot ?? (Math.random() < 0.6 ? 'PERFECT' : 'RECKLESS'));
    await play.commands
      .submit(id, bot ? 'BOT' : student, { type: 'MOVE', kind, command, version: table.version })
      .catch((error: unknown) => {
        // On a slow machine the bot's own timer comes first.
        if (!(error instanceof Refusal) || error.code !== 'STALE') throw error;
      });
  }
}

/** Sets the sample class a piece of homework, which some of them have begun. */
export async function setSampleHomework(
  { roster, play, homework }: Parts,
  sample: SampleClass,
  now: number,
  signal: AbortSignal,
): Promise<void> {
  const teacher = await personOf(roster, sample.accounts.TEACHER);
  const { kind, houseRules } = play.registry.first;
  const { id } = await homework.assignments.create(teacher, {
    courseId: teacher.courses[0]?.id ?? '',
    title: 'Know when to stop',
    setup: { kind, houseRules: houseRules.standard },
    games: GAMES,
    marking: 'JUDGEMENT',
    dueAt: new Date(new Date(now + DUE_IN_MS).setHours(23, 59, 0, 0)),
  });
  await Promise.all(
    sample.studentIds.map(async (studentId, place) => {
      const student = await personOf(roster, studentId);
      for (let count = 0; count < (PLAYED[place] ?? 0) && !signal.aborted; count++)
        await playOut(play, student, await homework.playing.play(student, id));
      await play.results.acknowledgeAll(student);
    }),
  );
}
