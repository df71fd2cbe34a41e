import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { MOST_ASSIGNMENTS } from '../../../api/homework/setting/checks.ts';
import { documentFor } from '../../support/clients/operations.ts';
import { anyMove, PUBLIC, Seen } from '../seen.ts';
import { ask, together, untilKilled, type Workload } from '../workload.ts';
import { newClassroom } from './classroom.ts';

const STUDENTS = 4;
const GAMES = 3;
/** Short, so that due times pass during play, during kills and with the server down. */
const OPEN_MS = 2500;
const SWEPT_WITHIN_MS = 30_000;
/** What a due time or a finished piece of homework may answer. */
const EXPECTED = ['CONFLICT', 'GAME_OVER', 'STALE'];

const run = (client, name: string, args: object, selection = '{ id }') =>
  ask(client, documentFor(name, selection), args);

const WORK = '{ status work { nodes { studentId closed mark games { gameId number state } } } }';

/** Piece after piece of homework: each falls due with games unfinished, and is extended for one student and marked for another. */
export async function homework(first): Promise<Workload> {
  const classroom = await newClassroom(first, STUDENTS);
  const seen = new Seen();
  /** By assignment id: the games that were started, and the mark that was given. */
  const set = new Map();
  let [courseId, count] = [null, 0];

  async function playSome(student, assignmentId: string) {
    for (;;) {
      const { actions, ...game } = await run(
        student,
        'Mutation.assignmentPlay',
        { assignmentId },
        `{ actions ${PUBLIC} }`,
      );
      seen.note(game);
      set.get(assignmentId).gameIds.add(game.id);
      workload.acknowledged++;
      if (Math.random() < 0.1) await run(student, 'Mutation.gameLeave', { gameId: game.id });
      else if (actions.length > 0) seen.note(await anyMove(student, game, actions));
      await sleep(100);
    }
  }

  async function playUntilDone(student, assignmentId: string) {
    try {
      await playSome(student, assignmentId);
    } catch (error) {
      if (!EXPECTED.includes(error.refusal?.code)) throw error;
    }
  }

  async function step([teacher, ...students]) {
    if (courseId === null || count >= MOST_ASSIGNMENTS) {
      const course = await run(teacher, 'Mutation.courseCreate', { title: 'Torture' });
      await run(teacher, 'Mutation.courseEnrol', {
        courseId: course.id,
        userIds: students.map(({ id }) => id),
      });
      [courseId, count] = [course.id, 0];
    }
    const game = ++count % 2 ? { twentyOne: {} } : { greed: {} };
    const input = { courseId, title: 'Torture', game, games: GAMES, bot: 'CAUTIOUS' };
    const inMs = (ms: number) => new Date(Date.now() + ms).toISOString();
    const { id } = await run(teacher, 'Mutation.assignmentCreate', {
      input: { ...input, dueAt: inMs(3600_000) },
    });
    set.set(id, { gameIds: new Set() });
    const given = { assignmentId: id, studentId: students[1].id, mark: count % 100 };
    await run(teacher, 'Mutation.assignmentOverride', given, '{ mark }');
    set.get(id).given = given;

    try {
      await run(teacher, 'Mutation.assignmentUpdate', { id, input: { dueAt: inMs(OPEN_MS) } });
      const extension = { assignmentId: id, studentId: students[0].id, dueAt: inMs(OPEN_MS * 1.5) };
      await run(teacher, 'Mutation.assignmentExtend', extension, '{ mark }');
    } catch (error) {
      // A slow machine may take longer than that to answer.
      if (error.refusal?.reason !== 'DUE_PASSED') throw error;
    }
    await together(students.map((student) => playUntilDone(student, id)));
  }

  /** Waits for the sweep, which start-up sets going. */
  async function sweptWork(teacher, id: string) {
    for (const began = Date.now(); ; await sleep(100)) {
      const assignment = await teacher.get(documentFor('Query.assignment', WORK), { id });
      assert.ok(assignment, `LOST: the homework ${id}`);
      const { nodes } = assignment.work;
      if (!nodes.some(({ closed, games }) => closed && games.some(({ state }) => state === 'RUNNING')))
        return nodes;
      assert.ok(Date.now() - began < SWEPT_WITHIN_MS, `LOST: the due time of ${id}`);
    }
  }

  const workload = {
    acknowledged: 0,
    play(server) {
      const clients = classroom.clientsOf(server);
      return untilKilled(clients, () => step(clients));
    },
    async verify(server) {
      const [teacher] = classroom.clientsOf(server);
      for (const [id, { gameIds, given }] of set) {
        const work = await sweptWork(teacher, id);
        const stored = work.flatMap(({ games }) => games.map(({ gameId }) => gameId));
        for (const gameId of gameIds)
          assert.ok(stored.includes(gameId), `LOST: the game ${gameId} of homework`);
        for (const { studentId, mark, games } of work) {
          assert.ok(
            games.every(({ number }) => number <= GAMES),
            'More games than were set',
          );
          assert.ok(games.filter(({ state }) => state === 'RUNNING').length <= 1, 'Two games at a time');
          if (studentId === given?.studentId) assert.equal(mark, given.mark, 'LOST: a mark');
        }
      }
      set.clear();
      return seen.verify(teacher);
    },
  };
  return workload;
}
