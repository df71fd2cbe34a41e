import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { EXPORT } from '../support/actors/debrief.ts';
import { doTasks, JOIN, OPEN, START_ROUND } from '../support/actors/lessons.ts';
import { startProcess } from '../support/machine/process.ts';
import { backUp } from './backups.ts';

/** Stored beside its answer, so that a later release is asked just what this one was. */
const QUESTION = `{ lessons { nodes { id title nextFormat
  monitor { leaderboard { name played wins } }
  rounds { id format state tableSize gamesPlanned gamesEnded games { nodes { id version status winner { name }
    ... on TwentyOneGame { ending seats { cardCount standing } }
    ... on GreedGame { turnPoints diceLeft seats { total } } } } } } } }`;

const CHOICES = `query ($roundId: ID!) { debrief(roundId: $roundId) { games decisions mistakes
  choices { fact action points { band { from to } decisions chosen best } }
  draws { source faces { face count { observed } } } } }`;

const FORMATS = ['TWENTY_ONE_AGAINST_TEACHER', 'TWENTY_ONE_IN_PAIRS', 'GREED_TABLES'];

/** Everyone works from their inbox until none has anything to do, or `steps` have been made. */
export async function playOn(players, steps = Infinity) {
  for (let moved = true; moved && steps-- > 0;)
    moved = (await Promise.all(players.map(doTasks))).includes(true);
}

/** What the teacher reads of their lessons, and of each one's first round. */
export async function readLessons(teacher, question = QUESTION) {
  const lessons = (await teacher.get(question)).nodes;
  const firstRounds = [];
  for (const { id: lessonId, rounds } of lessons) {
    firstRounds.push({
      debrief: await teacher.get(CHOICES, { roundId: rounds[0].id }),
      decisions: await teacher.get(EXPORT, { lessonId, rows: 'DECISIONS', round: 1 }),
    });
  }
  return { question, lessons, firstRounds };
}

/** Keeps a backup with an open lesson of each format: one round played out, and a second under way. */
export async function makeLessonFixtures(directory: string, dataDir: string): Promise<void> {
  mkdirSync(directory, { recursive: true });
  const database = { dataDir, databaseUrl: null };
  const server = await startProcess(database);
  try {
    const teacher = await server.admin();
    const students = [await server.person('STUDENT', 'ann'), await server.person('STUDENT', 'ben')];
    const rounds = [];
    for (const format of FORMATS) {
      const { id, code } = await teacher.get(OPEN, { input: { title: format } });
      for (const student of students) await student.get(JOIN, { code });
      rounds.push({ lessonId: id, format, tableSize: 2 });
    }
    for (const input of rounds) await teacher.get(START_ROUND, { input });
    await playOn([teacher, ...students]);
    for (const input of rounds) await teacher.get(START_ROUND, { input: { ...input, gamesEach: 2 } });
    await playOn(students, 1);
    writeFileSync(join(directory, 'expected.json'), `${JSON.stringify(await readLessons(teacher))}\n`);
  } finally {
    await server.stop();
  }
  await backUp(join(directory, 'lessons.backup'), database);
}
