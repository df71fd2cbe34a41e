import { expect } from 'vitest';
import { DEBRIEF, exported } from './debrief.ts';
import { doTasks, newLesson } from './lessons.ts';

const CLASS = 8;

/** A lesson on a server process, from joining to the debrief. `midway` runs when the first moves have been made. */
export async function runLesson(server, midway = async (_scene) => {}) {
  const client = (token = null) => server.as({ token });
  const lesson = await newLesson({ client }, {}, await server.admin());
  const guests = await lesson.guests(CLASS);
  const play = () => Promise.all(guests.map(doTasks));
  const round = await lesson.start('TWENTY_ONE_IN_PAIRS');
  await play();
  await midway({ guests, round });
  while ((await lesson.round()).state !== 'ENDED') await play();

  const debrief = await lesson.teacher.get(DEBRIEF, { roundId: round.id });
  expect(debrief.games).toBe(round.gamesPlanned);
  expect(debrief.students.nodes.filter(({ decisions }) => decisions > 0)).toHaveLength(CLASS);
  expect(await exported(lesson, 'STUDENTS')).toHaveLength(CLASS);
}
