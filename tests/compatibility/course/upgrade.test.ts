import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { scratchDirectory } from '../../../api/platform/host/scratch.ts';
import { call } from '../../support/actors/courses.ts';
import { tournamentOf } from '../../support/actors/tournaments.ts';
import { startProcess } from '../../support/machine/process.ts';
import { restore } from '../backups.ts';
import { COURSE_FIXTURES } from './make.ts';

test.for(readdirSync(COURSE_FIXTURES))(
  'a course of release %s reads the same and goes on',
  async (release) => {
    const fixtures = join(COURSE_FIXTURES, release);
    const { path, remove } = scratchDirectory();
    onTestFinished(remove);
    const database = { dataDir: path, databaseUrl: null };
    await restore(join(fixtures, 'course.backup'), database);
    const server = await startProcess(database);
    onTestFinished(() => server.stop());

    const teacher = await server.admin();
    const { question, ids, answer } = JSON.parse(readFileSync(join(fixtures, 'expected.json'), 'utf8'));
    expect(await teacher.ask(question, ids)).toEqual(answer);

    const { cue, position } = answer.lesson.planRun;
    const press = { lessonId: ids.lessonId, cue, press: 'NEXT' };
    const { planRun } = await call(teacher, 'Mutation.planPress', press, '{ planRun { position } }');
    expect(planRun.position).toBeGreaterThan(position);
    const again = await tournamentOf(teacher, ids.tournamentId).again();
    expect(await again.close('name place')).toMatchObject(
      answer.tournament.standings.nodes.map(({ name, place }) => ({ name, place })),
    );
  },
);
