import { once } from 'node:events';
import { existsSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { dirname, join } from 'node:path';
import { afterEach, beforeEach, expect, onTestFinished, test } from 'vitest';
import { readArguments } from '../../api/cli/arguments.ts';
import { consolePath } from '../../api/cli/console-protocol.ts';
import { startFacedown } from '../../api/facedown.ts';
import { createLog } from '../../api/platform/log.ts';
import { packageRoot } from '../../api/platform/host/paths.ts';
import { StartupError } from '../../api/platform/host/startup-error.ts';
import manifest from '../../package.json';
import { apiClient } from '../support/clients/client.ts';
import { freshDatabase } from '../support/database.ts';
import { PASSWORD, launch, runCommand, settingsFor } from '../support/machine/process.ts';
import { freePort } from '../support/machine/programs.ts';

let database;
beforeEach(async () => void (database = await freshDatabase()));
afterEach(() => database.remove());

const facedown = (args, env = {}) => runCommand(args, { ...settingsFor(database), ...env });

/** The start without a process of its own, which takes seconds. */
const start = (...args) =>
  startFacedown(readArguments(args, { ...settingsFor(database), PORT: '0', HOST: '127.0.0.1' }).config, {
    log: createLog('silent'),
  });

/** The command prints this kind of error as its message alone. */
const saying = (text) =>
  expect.toSatisfy(
    (error) => error instanceof StartupError && error.message.includes(text) && !error.message.includes('\n'),
    text,
  );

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
  await expectOneLine(facedown([], { PORT: 'eighty' }), 'PORT must be a number');
  expect(() => readArguments(['--prot', '1'], {})).toThrow(saying("Unknown option '--prot'"));
  expect(() => readArguments(['backup'], {})).toThrow(saying('Usage: facedown backup <file>'));
  expect(() => readArguments(['--port', '99999'], {})).toThrow(saying('--port must be a number'));
  await expect(start('--admin-password', 'short')).rejects.toEqual(saying('A password has 8'));
});

test('a database that cannot be opened gets one clear line', async () => {
  const [file, absent] = [join(database.dataDir, 'file'), join(database.dataDir, 'absent')];
  writeFileSync(file, '');
  await expect(start('--data-dir', file)).rejects.toEqual(saying(`The database in ${file} cannot be opened`));
  await expectOneLine(facedown(['reset-password', 'admin', '--data-dir', absent]), 'There is no database in');
  expect(existsSync(absent)).toBe(false);
  const url = `postgresql://facedown:hunter2@127.0.0.1:${await freePort()}/facedown`;
  await expect(start('--database-url', url)).rejects.toEqual(
    saying('DATABASE_URL names cannot be used: connect ECONNREFUSED'),
  );
});

test('a taken port gets one clear line', async () => {
  const other = createServer().listen(0, '127.0.0.1');
  await once(other, 'listening');
  onTestFinished(() => void other.close());
  const { port } = other.address();
  await expectOneLine(facedown(['--port', String(port)]), `Port ${port} is taken`);
});

test("a crash in the server's thread is logged, and ends the process", async () => {
  const crashing = join(packageRoot, 'tests/support/machine/crashing.cjs');
  const server = launch([], {
    ...settingsFor(database),
    NODE_OPTIONS: `--require ${JSON.stringify(crashing)}`,
  });
  await fetch(`${await server.serving()}/crash`).catch(() => {});
  const { code, stderr } = await server.exited;
  expect(code).toBe(1);
  expect(JSON.parse(stderr.trimEnd().split('\n').at(-1))).toMatchObject({
    msg: 'Facedown crashed',
    err: { message: 'Nobody catches this' },
  });
});

test('a first start prints a link that works once, the console rescues its account, and the log holds no secret', async () => {
  const server = launch([], settingsFor(database));
  onTestFinished(() => server.stop());
  let url = await server.serving();
  const anyone = apiClient(() => url);
  const key = /\/setup#(\S+)/.exec(server.output.stdout)[1];
  const setUp = 'mutation ($input: SetUpInput!) { setUp(input: $input) { token } }';
  const input = { key, username: 'first', name: 'First', password: PASSWORD };
  const { token } = await anyone.get(setUp, { input });
  expect(await anyone.refusal(setUp, { input })).toBe('FORBIDDEN');
  await expect(start()).rejects.toEqual(saying('Another Facedown is using'));

  const admin = apiClient(() => url, token);
  await admin.subscribe('subscription { me { id } }').until();
  const reset = async () => / is (\S+)/.exec((await facedown(['reset-password', 'FIRST'])).stdout)[1];
  const signIn = (password) =>
    anyone.refusal(`mutation { signIn(username: "first", password: "${password}") { token } }`);
  await expectOneLine(facedown(['reset-password', 'nobody']), 'Nobody has the username "nobody"');
  const password = await reset();
  await expect.poll(() => admin.closeCodes).toEqual([4403]);
  expect([await signIn(PASSWORD), await signIn(password)]).toEqual(['UNAUTHENTICATED', undefined]);
  if (process.platform !== 'win32')
    expect(statSync(dirname(consolePath(database.dataDir))).mode & 0o777).toBe(0o700);

  const { stderr } = await server.stop('SIGKILL');
  expect(
    stderr
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line).msg),
  ).toContain('Started');
  for (const secret of [key, token, PASSWORD, password]) expect(stderr).not.toContain(secret);

  const whileOff = await reset();
  const again = await start();
  url = `http://127.0.0.1:${again.port}`;
  expect(await signIn(whileOff).finally(again.stop)).toBeUndefined();
});

test('the demo stays on loopback and off real data whatever is set, and leaves nothing behind', async () => {
  const env = { HOST: '127.0.0.2', DATABASE_URL: `postgresql://127.0.0.1:${await freePort()}/real` };
  const before = readdirSync(database.dataDir);
  const demo = launch(['demo'], { ...settingsFor(database), ...env, TMPDIR: database.dataDir });
  onTestFinished(() => demo.stop());
  const url = await demo.serving();
  expect(new URL(url).hostname).toBe('127.0.0.1');
  await apiClient(() => url).get('mutation { demoSignIn(role: TEACHER) { token } }');
  expect((await demo.stop('SIGINT')).code).toBe(0);
  expect(readdirSync(database.dataDir)).toEqual(before);
});
