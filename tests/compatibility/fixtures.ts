import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, brotliDecompressSync, constants } from 'node:zlib';
import { packageRoot } from '../../api/platform/host/paths.ts';
import { startProcess } from '../support/machine/process.ts';
import { backUp } from './backups.ts';
import { DEAL, STAND, START, TAKE } from '../support/actors/twenty-one.ts';

export const FIXTURES = join(packageRoot, 'tests', 'compatibility', 'fixtures');
export const LESSON_FIXTURES = join(packageRoot, 'tests', 'compatibility', 'lessons', 'fixtures');
export const RELEASE: string = JSON.parse(readFileSync(join(packageRoot, 'package.json'), 'utf8')).version;

/** Stored beside its answer, so that a later release is asked just what this one was. */
const QUESTION = `{
  me { id name username roles }
  myTasks { kind game { id } }
  games { nodes { id version status fairness { commitment seed } turn { name } winner { name }
    history { nodes { version at action cause } }
    ... on TwentyOneGame { seats { cards score standing } ties { seats { cards } } }
    ... on GreedGame { turnPoints seats { total } } } } }`;

const tar = (args: string[], input?: Buffer) => execFileSync('tar', args, { input, maxBuffer: Infinity });

export function packDatabase(dataDir: string, fixtures: string): void {
  const archive = tar(['-cf', '-', '--owner=0', '--group=0', '-C', dataDir, 'database']);
  const params = { [constants.BROTLI_PARAM_QUALITY]: 6, [constants.BROTLI_PARAM_LGWIN]: 24 };
  writeFileSync(join(fixtures, 'database.tar.br'), brotliCompressSync(archive, { params }));
}

export const unpackDatabase = (fixtures: string, dataDir: string) =>
  tar(['-xf', '-', '-C', dataDir], brotliDecompressSync(readFileSync(join(fixtures, 'database.tar.br'))));

/** A game won after a tie, a Greed game under way, and one with an open hand in which the teacher is to move. */
async function play(server): Promise<string> {
  const teacher = await server.admin();
  const [student, dealer] = [
    await server.person('STUDENT', 'student'),
    await server.person('DEALER', 'dealer'),
  ];

  const { id } = await teacher.get(START, { input: { studentId: student.id, cardSource: 'DEALER' } });
  for (const hand of [
    [9, 9],
    [11, 7],
  ]) {
    for (const [seat, player] of [student, teacher].entries()) {
      const { version } = await player.get(TAKE, { id });
      await dealer.get(DEAL, { id, version, points: hand[seat] });
    }
    for (const player of [student, teacher]) await player.get(STAND, { id });
  }

  const greed = await teacher.get(
    'mutation ($ids: [ID!]!) { greedStart(input: { playerIds: $ids }) { id } }',
    {
      ids: [student.id, teacher.id],
    },
  );
  await student.get('mutation ($id: ID!) { greedThrow(gameId: $id) { id } }', { id: greed.id });

  const open = await teacher.get(START, { input: { studentId: student.id } });
  await student.get(TAKE, { id: open.id });
  return open.id;
}

/** Fills the empty embedded database in `dataDir`, and keeps what this release made of it in `directory`. */
export async function makeFixtures(directory: string, dataDir: string): Promise<void> {
  mkdirSync(directory, { recursive: true });
  const database = { dataDir, databaseUrl: null };
  const server = await startProcess(database);
  try {
    const openGameId = await play(server);
    const answer = await (await server.signIn('student')).ask(QUESTION);
    const expected = { question: QUESTION, answer, openGameId };
    writeFileSync(join(directory, 'expected.json'), `${JSON.stringify(expected, null, 2)}\n`);
  } finally {
    await server.stop();
  }

  await backUp(join(directory, 'class.backup'), database);
  packDatabase(dataDir, directory);
  copyFileSync(join(packageRoot, 'schema.graphql'), join(directory, 'schema.graphql'));
}
