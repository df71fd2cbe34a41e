import { expect } from 'vitest';

export const OPEN = 'mutation ($input: LessonOpenInput!) { lessonOpen(input: $input) { id code title } }';
export const JOIN = `mutation ($code: String!, $name: String) {
  lessonJoin(code: $code, name: $name) { token user { id name } lesson { id participantCount } } }`;
export const ISSUE_PASS =
  'mutation ($lessonId: ID!, $userId: ID!) { participantIssuePass(lessonId: $lessonId, userId: $userId) }';

const GAMES = `games(first: 1000) { nodes {
  id status paused deadline calledOff winner { id } players { id name isBot botStyle left } } }`;
const ROUND = `id number state teacherBot cardSource cutShort gamesPlanned gamesEnded ${GAMES}`;
export const START_ROUND = `mutation ($input: RoundStartInput!) { roundStart(input: $input) { ${ROUND} } }`;

export const MONITOR = `participantCount monitor {
  connected playing overdue awaitingDealer finished removed teacherMoves
  participants(first: 1000) { totalCount nodes { id name kind connected activity standIn played wins linkedToName } }
  leaderboard(first: 1000) { rank id played wins } }`;
export const WATCH_MONITOR = `subscription ($id: ID!) { lesson(id: $id) { ${MONITOR} } }`;
export const WATCH_PLACE = `subscription ($id: ID!) { myPlace(lessonId: $id) {
  name gameId gameNumber gamesPlanned gamesEnded wins lesson { closedAt latestRound { state } } } }`;

const literals = (args) =>
  Object.entries(args)
    .map(([name, value]) => `${name}: ${JSON.stringify(value)}`)
    .join(' ');

/** A new teacher's open lesson, which takes guests unless told otherwise. */
export async function newLesson(server, input = {}, teacher = null) {
  teacher ??= await server.person('TEACHER');
  const { id, code } = await teacher.get(OPEN, { input: { title: 'Chance', allowGuests: true, ...input } });
  const read = (fields) => teacher.get(`query ($id: ID!) { lesson(id: $id) { ${fields} } }`, { id });
  let guests = 0;

  const lesson = {
    id,
    code,
    teacher,
    read,
    /** Joins, and returns a client with `id` and `name`. */
    async guest(name = `Guest ${++guests}`) {
      const { token, user } = await server.client().get(JOIN, { code, name });
      return Object.assign(server.client(token), user);
    },
    guests: (count) => Promise.all(Array.from({ length: count }, () => lesson.guest())),
    async student(details = {}) {
      const student = await server.person('STUDENT', details);
      await student.get(JOIN, { code });
      return student;
    },
    start: (format, options = {}) =>
      teacher.get(START_ROUND, { input: { lessonId: id, format, ...options } }),
    /** The latest round, with its games oldest first. */
    async round() {
      const { latestRound } = await read(`latestRound { ${ROUND} }`);
      return { ...latestRound, games: latestRound.games.nodes.toReversed() };
    },
    monitor: async () => (await read(MONITOR)).monitor,
    /** Sends a mutation of the lesson, or of its latest round, as the teacher. Returns the refusal's reason, if any. */
    async do(mutation, args = {}) {
      const subject = mutation.startsWith('round')
        ? { roundId: (await read('latestRound { id }')).latestRound.id }
        : { lessonId: id };
      const { errors } = await teacher.send(
        `mutation { ${mutation}(${literals({ ...subject, ...args })}) { id } }`,
      );
      return errors && (errors[0].extensions.reason ?? errors[0].extensions.code);
    },
    /** Waits until the server has done all that it owes the lesson. */
    settled: () => server.services().lessons.conductor.settle(id),
    /** The players work from their inboxes, and time passes for the bots, until the round has ended. */
    async playOut(players) {
      for (let turn = 0; turn < 2000; turn++) {
        const moved = await Promise.all(players.map(doTasks));
        await lesson.settled();
        if ((await read('latestRound { state }')).latestRound.state === 'ENDED') return lesson.round();
        if (!moved.includes(true)) await server.clock.advance(1000);
      }
      return expect.unreachable('The round did not end');
    },
  };
  return lesson;
}

const TASKS = `{ myTasks { kind game { id version
  ... on TwentyOneGame { seats { score } } ... on GreedGame { turnPoints } } } }`;

function mutationFor({ kind, game: { id, version, seats, turnPoints } }) {
  const move = (name, more = '') => `${name}(gameId: "${id}", version: ${version} ${more})`;
  if (kind === 'ACKNOWLEDGE_RESULT') return `gameAcknowledge(gameId: "${id}")`;
  if (kind === 'DEAL_CARD') return move('twentyOneDealCard', `points: ${6 + Math.floor(Math.random() * 6)}`);
  if (!seats) return move(turnPoints > 0 ? 'greedBank' : 'greedThrow');
  return move(
    seats.some(({ score }) => score !== null && score < 15) ? 'twentyOneTakeCard' : 'twentyOneStand',
  );
}

/** Does what the player's inbox asks, as a program would. Says whether there was anything. */
export async function doTasks(player) {
  const tasks = await player.get(TASKS);
  if (tasks.length > 0)
    await player.ask(
      `mutation { ${tasks.map((task, n) => `t${n}: ${mutationFor(task)} { id }`).join(' ')} }`,
    );
  return tasks.length > 0;
}
