import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { packageRoot } from '../../../api/platform/host/paths.ts';
import { BUILT_IN_GROUPS } from '../../../api/roster/groups/built-in-groups.ts';
import { apiClient } from '../clients/client.ts';

export const PASSWORD = 'correct horse battery';

/** Under Vitest and in the crash test, a server leaves its WebAssembly unoptimised, as the process that starts it does. */
const V8_FLAGS = process.execArgv.filter((flag) => flag === '--liftoff-only');
const BUILT = [process.execPath, ...V8_FLAGS, join(packageRoot, 'dist', 'main.js')];
const SIGN_IN = `mutation ($username: String!, $password: String!) {
  signIn(username: $username, password: $password) { token user { id username } } }`;
const CREATE = 'mutation ($input: UserCreateInput!) { userCreate(input: $input) { id } }';

/** The developer's own settings must never lead a test to real data. */
const inherited = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(FACEDOWN_|DATABASE_URL$|NODE_ENV$)/.test(name)),
);

/** The settings that name a database. */
export const settingsFor = ({ dataDir, databaseUrl }) => ({
  FACEDOWN_DATA_DIR: dataDir,
  DATABASE_URL: databaseUrl ?? '',
});

/** The built `facedown` command as a process of its own, on loopback. */
export function launch(args: string[], env = {}, { command = BUILT, cwd = undefined } = {}) {
  const child = spawn(command[0], [...command.slice(1), ...args], {
    cwd,
    env: { ...inherited, PORT: '0', HOST: '127.0.0.1', ...env },
  });
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr'])
    child[name].setEncoding('utf8').on('data', (text) => (output[name] += text));
  const abandon = () => child.kill();
  process.on('exit', abandon);
  const exited = once(child, 'close').then(([code]) => (process.off('exit', abandon), { code, ...output }));

  return {
    output,
    exited,
    /** Resolves with its address once it has printed its welcome. */
    serving: () =>
      new Promise<string>((resolve, reject) => {
        child.stdout.on('data', () => {
          const url = /running at (\S+)[^]*Ctrl-C/.exec(output.stdout)?.[1];
          if (url) resolve(url);
        });
        void exited.then(({ stderr }) => reject(new Error(`Facedown ended early: ${stderr}`)));
      }),
    stop: (signal: NodeJS.Signals = 'SIGTERM') => (child.kill(signal), exited),
  };
}

/** Runs a command to its end: `{ code, stdout, stderr }`. */
export const runCommand = (...args: Parameters<typeof launch>) => launch(...args).exited;

/** A running server with the account `admin`, and no rate limits. */
export async function startProcess(database, env = {}, options = {}) {
  const settings = {
    ...settingsFor(database),
    FACEDOWN_ADMIN_PASSWORD: PASSWORD,
    FACEDOWN_RATE_LIMITS: 'off',
  };
  const launched = launch([], { ...settings, ...env }, options);
  const url = await launched.serving();
  let admin;

  const server = {
    ...launched,
    url,
    /** A client of this process, signed in as the person, who may have signed in at another. */
    as: ({ token, id, username }) =>
      Object.assign(
        apiClient(() => url, token),
        { id, username },
      ),
    async signIn(username: string, password = PASSWORD) {
      const { token, user } = await apiClient(() => url).get(SIGN_IN, { username, password });
      return server.as({ token, ...user });
    },
    admin: () => (admin ??= server.signIn('admin')),
    async person(role: keyof typeof BUILT_IN_GROUPS, username = `p${crypto.randomUUID().slice(0, 8)}`) {
      const input = { username, name: username, password: PASSWORD, groupIds: [BUILT_IN_GROUPS[role].id] };
      await (await server.admin()).get(CREATE, { input });
      return server.signIn(username);
    },
  };
  return server;
}
