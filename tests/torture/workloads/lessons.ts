import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { MAX_ROUNDS } from '../../../api/lessons/rounds/rounds.ts';
import { anyMove, Seen } from '../seen.ts';
import { ask, together, untilKilled, type Workload } from '../workload.ts';
import { newClassroom } from './classroom.ts';

const STUDENTS = 6;
const GAMES_EACH = 3;

const START = 'mutation ($input: RoundStartInput!) { roundStart(input: $input) { id number state } }';
const TASKS = '{ myTasks { kind game { id version actions } } }';
const ACKNOWLEDGE = 'mutation ($id: ID!) { gameAcknowledge(gameId: $id) { id } }';
const ROUNDS = `query ($id: ID!) { lesson(id: $id) { participantCount
  rounds { id state cutShort games { nodes { status } } } } }`;

/** Round after round in pairs. A round must go on after a kill, and end with no game missing and none doubled. */
export async function lessonRounds(first): Promise<Workload> {
  const classroom = await newClassroom(first, STUDENTS);
  const seen = new Seen();
  /** The ids of the rounds whose start was acknowledged, by lesson. */
  const lessons = new Map<string, string[]>();
  let [lessonId, number] = [null, 1];

  async function doTasks(student) {
    for (const { kind, game } of await ask(student, TASKS)) {
      if (kind !== 'MOVE') await ask(student, ACKNOWLEDGE, { id: game.id });
      else {
        seen.note(await anyMove(student, game, game.actions));
        workload.acknowledged++;
      }
    }
  }

  async function step([teacher, ...students]) {
    if (lessonId === null || number > MAX_ROUNDS) {
      [lessonId, number] = [await classroom.openLesson([teacher, ...students]), 1];
      lessons.set(lessonId, []);
    }
    // The same request until its round has ended, as a teacher's page resends one whose answer was lost.
    const input = { lessonId, format: 'TWENTY_ONE_IN_PAIRS', gamesEach: GAMES_EACH, requestId: `${number}` };
    const round = await ask(teacher, START, { input });
    assert.equal(round.number, number, 'A repeated start made another round');
    lessons.get(lessonId)[number - 1] ??= round.id;
    if (round.state === 'ENDED') number++;
    await together([...students.map(doTasks), sleep(10)]);
  }

  const workload = {
    acknowledged: 0,
    play(server) {
      const clients = classroom.clientsOf(server);
      return untilKilled(clients, () => step(clients));
    },
    async verify(server) {
      const [teacher] = classroom.clientsOf(server);
      for (const [id, started] of lessons) {
        const { participantCount, rounds } = await teacher.get(ROUNDS, { id });
        assert.equal(participantCount, STUDENTS, 'LOST: a participant');
        assert.deepEqual(
          rounds.slice(0, started.length).map((round) => round.id),
          started,
          'LOST: a round',
        );
        for (const { cutShort, games } of rounds.filter(({ state }) => state === 'ENDED')) {
          const finished = Array.from({ length: (STUDENTS / 2) * GAMES_EACH }, () => ({
            status: 'FINISHED',
          }));
          assert.deepEqual({ cutShort, games: games.nodes }, { cutShort: false, games: finished });
        }
        if (id !== lessonId) lessons.delete(id);
      }
      return seen.verify(teacher);
    },
  };
  return workload;
}
