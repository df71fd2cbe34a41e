import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { CLOSE, ENTER, OPEN_TOURNAMENT, RUN_AGAIN } from '../../support/actors/tournaments.ts';
import { ask, together, untilKilled, type Workload } from '../workload.ts';
import { newClassroom } from './classroom.ts';

const STUDENTS = 3;
const REVISIONS = 3;
const SCORED_WITHIN_MS = 60_000;

const READ = `query ($id: ID!) { tournament(id: $id) {
  status entryCount next { id } myEntry { strategy { chance } }
  standings { nodes { name position place score strategy { chance } } } } }`;

/** Run after run, each entered, revised, closed and scored. No two strategies that are sent have the same chance. */
export async function tournaments(first): Promise<Workload> {
  const classroom = await newClassroom(first, STUDENTS);
  /** By tournament id: each student's last chance that was sent and that was acknowledged, and what the teacher was told. */
  const runs = new Map();
  let [lessonId, id, serial] = [null, null, 0];

  async function revise(student, tournamentId: string) {
    const { sent, stored } = runs.get(tournamentId);
    for (let revision = 0; revision < REVISIONS; revision++) {
      const chance = (sent[student.id] = 1 - 1 / (2 + ++serial));
      await ask(student, ENTER, { tournamentId, strategy: [{ when: [{ fact: 'sum', max: 14 }], chance }] });
      stored[student.id] = chance;
      workload.acknowledged++;
      await sleep(Math.random() * 20);
    }
  }

  async function step([teacher, ...students]) {
    lessonId ??= await classroom.openLesson([teacher, ...students]);
    const input = { lessonId, title: 'Torture', game: { twentyOne: {} }, requestId: 'first' };
    id ??= (await ask(teacher, OPEN_TOURNAMENT, { input })).id;
    const run = runs.set(id, runs.get(id) ?? { sent: {}, stored: {} }).get(id);
    let state = await ask(teacher, READ, { id });
    if (state.status === 'OPEN') await together(students.map((student) => revise(student, id)));
    await ask(teacher, CLOSE, { tournamentId: id });
    run.closed = true;
    workload.acknowledged++;
    while (!(state = await ask(teacher, READ, { id })).standings) await sleep(20);
    run.shown = state.standings;
    id = run.nextId = (await ask(teacher, RUN_AGAIN, { tournamentId: id })).id;
  }

  async function scored(teacher, tournamentId: string) {
    for (const began = Date.now(); Date.now() - began < SCORED_WITHIN_MS; await sleep(20)) {
      const { status, standings } = await teacher.get(READ, { id: tournamentId });
      assert.notEqual(status, 'OPEN', 'LOST: a closing');
      if (standings) return standings;
    }
    return assert.fail('LOST: a closed tournament was never scored');
  }

  const workload = {
    acknowledged: 0,
    play(server) {
      const clients = classroom.clientsOf(server);
      return untilKilled(clients, () => step(clients));
    },
    async verify(server) {
      const [teacher, ...students] = classroom.clientsOf(server);
      let checked = 0;
      for (const [runId, { sent, stored, closed, shown, nextId }] of runs) {
        const entered = [];
        for (const student of students) {
          const chance = (await student.get(READ, { id: runId }))?.myEntry?.strategy[0].chance;
          entered.push(chance);
          if (!(student.id in stored)) continue;
          // One that was under way at the kill may have been stored too.
          assert.ok([stored[student.id], sent[student.id]].includes(chance), 'LOST: an entry');
          checked++;
        }
        if (!closed) continue;
        const standings = await scored(teacher, runId);
        const counted = standings.nodes.map(({ strategy }) => strategy[0].chance);
        assert.deepEqual(counted.toSorted(), entered.toSorted(), 'LOST or DOUBLED: a result');
        const total = standings.nodes.reduce((sum, { score }) => sum + score, 0);
        assert.ok(Math.abs(total - STUDENTS / 2) < 1e-9, 'WRONG: the scores are not of one tournament');
        if (shown) assert.deepEqual(standings, shown, 'LOST: the standings that were shown');
        if (!nextId) continue;
        assert.equal((await teacher.get(READ, { id: runId })).next?.id, nextId, 'LOST: the next run');
        assert.equal((await teacher.get(READ, { id: nextId })).entryCount, STUDENTS, 'LOST: carried entries');
      }
      runs.clear();
      return checked;
    },
  };
  return workload;
}
