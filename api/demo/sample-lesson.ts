import { botMove } from '../bots/moves.ts';
import type { Lessons } from '../lessons/lessons.ts';
import type { Questions } from '../lessons/questions/questions.ts';
import type { Room } from '../lessons/room.ts';
import type { NewRound } from '../lessons/rounds/rounds.ts';
import type { GameDefinition, Registry } from '../play/definition/definition.ts';
import type { Play } from '../play/play.ts';
import { personToMove, type Table } from '../play/table/table.ts';
import type { Person } from '../roster/people/person.ts';
import type { Roster } from '../roster/roster.ts';
import { personOf, type SampleClass } from './sample-class.ts';

export interface Parts {
  readonly roster: Roster;
  readonly play: Play;
  readonly lessons: Lessons;
  readonly questions: Questions;
}

/** With the class they fill every table, so no game waits for a bot's pause. */
const VISITORS =
  'Noor, Felix, Ingrid, Kofi, Hana, Diego, Leila, Oskar, Вера, Егор, 周宁, 许晨, Tomás, Zara, Ravi, Maeve, Yusuf'.split(
    ', ',
  );

/** The first game twice, the second time with the coach, and then each other game. `care` is the share of moves made by the odds rather than by habit. */
function sampleRounds({ all, first }: Registry): (NewRound & { care: number })[] {
  const amongStudents = ({ kind, houseRules, seatings }: GameDefinition) => ({
    kind,
    houseRules: houseRules.standard,
    seating: seatings.find((seating) => seating !== 'AGAINST_TEACHER') ?? seatings[0],
  });
  return [
    { ...amongStudents(first), gamesEach: 6, care: 0.3 },
    { ...amongStudents(first), gamesEach: 6, coach: true, care: 0.85 },
    ...all.slice(1).map((game) => ({ ...amongStudents(game), care: 0.4 })),
  ];
}

/** One of the class stays away, and another has forgotten their card: they join as a guest and are linked. */
async function fill(parts: Parts, room: Room, { studentIds }: SampleClass): Promise<void> {
  const { door, participants } = parts.lessons;
  const join = (viewer: Person | null, name?: string) =>
    door.join(room, { viewer, name, address: 'demo', device: null });
  const students = await Promise.all(studentIds.slice(0, -1).map((id) => personOf(parts.roster, id)));
  const forgetful = students.pop();
  await Promise.all([
    ...students.map((student) => join(student)),
    ...VISITORS.map((name) => join(null, name)),
  ]);
  const teacher = await personOf(parts.roster, room.lesson.teacherId);
  if (forgetful)
    await participants.link(teacher, room, (await join(null, forgetful.name)).userId, forgetful.id);
}

async function playGame(parts: Parts, table: Table, care: number, signal: AbortSignal): Promise<void> {
  const { id, kind } = table.header;
  for (
    let mover = personToMove(table);
    mover && table.awaited && !signal.aborted;
    mover = personToMove(table)
  ) {
    const habit = Number.parseInt(mover.slice(-2), 16) % 2 === 0 ? 'CAUTIOUS' : 'RECKLESS';
    const command = await botMove(parts.play, table, Math.random() < care ? 'PERFECT' : habit);
    table = await parts.play.commands.submit(id, await personOf(parts.roster, mover), {
      type: 'MOVE',
      kind,
      command,
    });
  }
}

/** So that the first debrief opens with what the class said. */
async function predict({ questions, play }: Parts, room: Room): Promise<void> {
  const { kind, houseRules } = play.registry.first;
  const prediction = { kind: 'FIRST_SEAT_WINS', setup: { kind, houseRules: houseRules.standard } } as const;
  const { id } = await questions.ask(room, { text: 'How often will the first seat win?', prediction }, null);
  await questions.answerPlausibly(
    room,
    id,
    room.present.map(({ userId }) => userId),
  );
}

/** Holds a whole lesson with the commands that a teacher and a class would send, and closes it. */
export async function playSampleLesson(
  parts: Parts,
  sample: SampleClass,
  signal: AbortSignal,
): Promise<void> {
  const { lessons, play } = parts;
  const teacher = await personOf(parts.roster, sample.accounts.TEACHER);
  const room = await lessons.lifecycle.open(teacher, {
    title: 'Playing the odds',
    allowGuests: true,
    groupIds: [sample.groupId],
  });
  await fill(parts, room, sample);
  await predict(parts, room);

  for (const { care, ...options } of sampleRounds(play.registry)) {
    const { id } = await lessons.rounds.start(teacher, room, options);
    while (room.currentRound) {
      await Promise.all(play.tables.runningInRound(id).map((table) => playGame(parts, table, care, signal)));
      signal.throwIfAborted();
      await lessons.conductor.settle(room.id);
    }
  }
  await lessons.lifecycle.close(room);
  for (const id of sample.studentIds) await play.results.acknowledgeAll(await personOf(parts.roster, id));
}
