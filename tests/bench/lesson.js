import { inParallel } from './statistics.js';

const OPEN = 'mutation { lessonOpen(input: { title: "Benchmark", allowGuests: true }) { id code } }';
const JOIN = 'mutation ($code: String!, $name: String) { lessonJoin(code: $code, name: $name) { token } }';
const START =
  'mutation ($id: ID!, $format: RoundFormat!) { roundStart(input: { lessonId: $id, format: $format }) { id } }';
const TASKS = 'subscription { myTasks { kind game { id version } } }';

/** A lesson of the admin's whose guests each watch their inbox on a socket. `onTasks` gets a guest's socket and tasks. */
export async function openLesson(server, guests, onTasks) {
  const { id, code } = await server.admin.ask(OPEN);
  await inParallel(guests, 20, async (index) => {
    const { token } = await server.anonymous.ask(JOIN, { code, name: `Guest ${index}` });
    const socket = await server.connect(token);
    await new Promise((resolve, reject) =>
      socket.subscribe(TASKS, {}, (tasks) => resolve(onTasks(socket, tasks)), reject),
    );
  });
  return { id, startRound: (format) => server.admin.ask(START, { id, format }) };
}
