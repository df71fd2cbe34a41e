import { inParallel } from './statistics.js';

const OPEN = 'mutation { lessonOpen(input: { title: "Benchmark", allowGuests: true }) { id code } }';
export const JOIN =
  'mutation ($code: String!, $name: String) { lessonJoin(code: $code, name: $name) { token } }';
const START =
  'mutation ($id: ID!, $format: RoundFormat!, $gamesEach: Int) { roundStart(input: { lessonId: $id, format: $format, gamesEach: $gamesEach }) { id } }';
const TASKS = 'subscription { myTasks { kind game { id version } } }';

export async function openEmptyLesson(server) {
  const { id, code } = await server.admin.ask(OPEN);
  return { id, code, startRound: (format, gamesEach) => server.admin.ask(START, { id, format, gamesEach }) };
}

/** A lesson of the admin's whose guests each watch their inbox on a socket. `onTasks` gets a guest's socket and tasks. */
export async function openLesson(server, guests, onTasks) {
  const lesson = await openEmptyLesson(server);
  await inParallel(guests, 20, async (index) => {
    const { token } = await server.anonymous.ask(JOIN, { code: lesson.code, name: `Guest ${index}` });
    const socket = await server.connect(token);
    await new Promise((resolve, reject) =>
      socket.subscribe(TASKS, {}, (tasks) => resolve(onTasks(socket, tasks)), reject),
    );
  });
  return lesson;
}
