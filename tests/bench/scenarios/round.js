import { startFacedown } from '../facedown.js';
import { openLesson } from '../lesson.js';
import { milliseconds, repeated } from '../statistics.js';

const STUDENTS = 1000;

/** From the teacher's command until every student's socket has brought their first move. */
async function once() {
  const server = await startFacedown();
  try {
    const seated = new Set();
    let allSeated;
    const everyone = new Promise((resolve) => (allSeated = resolve));
    const lesson = await openLesson(server, STUDENTS, (socket, tasks) => {
      if (tasks.length > 0 && seated.add(socket).size === STUDENTS) allSeated();
    });
    return {
      ms: await milliseconds(() => Promise.all([lesson.startRound('TWENTY_ONE_AGAINST_TEACHER'), everyone])),
    };
  } finally {
    await server.remove();
  }
}

export const round = async ({ runs }) => ({ 'a round for 1,000 students': await repeated(runs, once) });
