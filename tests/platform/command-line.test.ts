import { once } from 'node:events';
import { existsSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { dirname, join } from 'node:path';
import { afterEach, beforeEach, expect, onTestFinished, test } from 'vitest';
import { consolePath } from '../../api/cli/console-socket.ts';
import manifest from '../../package.json';
import { apiClient } from '../support/client.ts';
import { freshDatabase } from '../support/database.ts';
import { PASSWORD, launch, runCommand, settingsFor, startProcess } from '../support/process.ts';
import { freePort } from '../support/programs.ts';
import { START, TAKE } from '../support/twenty-one.ts';

let database;
beforeEach(async () => void (database = await freshDatabase()));
afterEach(() => database.remove());

const facedown = (args, env = {}) => runCommand(args, { ...settingsFor(database), ...env });

async function expectOneLine(result, text) {
  const { code, stderr } = await result;
  expect({ code, lines: stderr.trimEnd().split('\n') }).toEqual({
    code: 1,
    lines: [expect.stringContaining(text)],
  });
}

test('--version and --help answer without opening anything', async () => {
  expect((await facedown(['--version'])).stdout).toBe(`${manifest.version}\n`);
  expect((await facedown(['--help'], { PORT: 'bad' })).stdout).toMatch(
    /reset-password <username>[^]*--data-dir/,
  );
});

test('a mistake on the command line or in a setting gets one clear line', async () => {
  await expectOneLine(facedown(['stop']), 'There is no command "stop"');
  await expectOneLine(facedown(['--prot', '1']), "Unknown option '--prot'");
  await expectOneLine(facedown(['backup']), 'Usage: facedown backup <file>');
  await expectOneLine(facedown([], { PORT: 'eighty' }), 'PORT must be a number');
  await expectOneLine(facedown(['--port', '99999']), '--port must be a number');
  await expectOneLine(facedown(['--admin-password', 'short']), 'A password has 8');
});

test('a database that cannot be opened gets one clear line', async () => {
  const [file, absent] = [join(database.dataDir, 'file'), join(database.dataDir, 'absent')];
  writeFileSync(file, '');
  await expectOneLine(facedown(['--data-dir', file]), `The database in ${file} cannot be opened`);
  await expectOneLine(facedown(['reset-password', 'admin', '--data-dir', absent]), 'There is no database in');
  expect(existsSync(absent)).toBe(false);
  const url = `postgresql://facedown:hunter2@127.0.0.1:${await freePort()}/facedown`;
  await expectOneLine(
    facedown(['--database-url', url]),
    'DATABASE_URL names cannot be used: connect ECONNREFUSED',
  );
});

test('a taken port gets one clear line', async () => {
  const other = createServer().listen(0, '127.0.0.1');
  await once(other, 'listening');
  onTestFinished(() => void other.close());
  const { port } = other.address();
  await expectOneLine(facedown(['--port', String(port)]), `Port ${port} is taken`);
});

test('a first start prints a link that works once, and the log holds no secret', async () => {
  const server = launch([], settingsFor(database));
  onTestFinished(() => server.stop());
  const url = await server.serving();
  const key = /\/setup#(\S+)/.exec(server.output.stdout)[1];
  const setUp = 'mutation ($input: SetUpInput!) { setUp(input: $input) { token } }';
  const input = { key, username: 'first', name: 'First', password: PASSWORD };
  const { token } = await apiClient(() => url).get(setUp, { input });
  expect(await apiClient(() => url).refusal(setUp, { input })).toBe('FORBIDDEN');

  const { stderr } = await server.stop('SIGINT');
  expect(
    stderr
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line).msg),
  ).toContain('Started');
  for (const secret of [key, token, PASSWORD]) expect(stderr).not.toContain(secret);
});

test('the console rescues a password and takes a backup while the server runs, and rescues once it is off', async () => {
  let server = await startProcess(database);
  onTestFinished(() => server.stop());
  const [admin, student] = [await server.admin(), await server.person('STUDENT')];
  const { id } = await admin.get(START, { input: { studentId: student.id } });
  await admin.subscribe('subscription { me { id } }').until();
  const reset = async (username) =>
    / is (\S+)/.exec((await facedown(['reset-password', username])).stdout)[1];

  await expectOneLine(facedown([]), 'Another Facedown is using');
  await expectOneLine(facedown(['reset-password', 'nobody']), 'Nobody has the username "nobody"');
  const password = await reset('ADMIN');
  await expect.poll(() => admin.closeCodes).toEqual([4403]);
  await expect(server.signIn('admin', PASSWORD)).rejects.toThrow('UNAUTHENTICATED');
  await server.signIn('admin', password);
  expect(server.output.stderr).not.toContain(password);
  if (process.platform !== 'win32')
    expect(statSync(dirname(consolePath(database.dataDir))).mode & 0o777).toBe(0o700);

  const file = join(database.dataDir, 'class.backup');
  expect((await facedown(['backup', file])).stdout).toContain(`Wrote ${file}`);
  await expectOneLine(facedown(['restore', file]), 'Another Facedown is using');
  await student.get(TAKE, { id });

  await server.stop('SIGKILL');
  const whileOff = await reset('admin');
  server = await startProcess(database);
  expect((await server.signIn('admin', whileOff)).id).toBe(admin.id);
});

test('the demo stays on loopback and off real data whatever is set, and leaves nothing behind', async () => {
  const env = { HOST: '127.0.0.2', DATABASE_URL: `postgresql://127.0.0.1:${await freePort()}/real` };
  const before = readdirSync(database.dataDir);
  const demo = launch(['demo'], { ...settingsFor(database), ...env, TMPDIR: database.dataDir });
  onTestFinished(() => demo.stop());
  const url = await demo.serving();
  expect(new URL(url).hostname).toBe('127.0.0.1');
  await apiClient(() => url).get('mutation { demoSignIn(role: TEACHER) { token } }');
  expect((await demo.stop()).code).toBe(0);
  expect(readdirSync(database.dataDir)).toEqual(before);
});
