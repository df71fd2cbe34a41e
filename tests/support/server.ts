import { afterAll, beforeAll } from 'vitest';
import { startFacedown } from '../../api/facedown.ts';
import { readConfig } from '../../api/platform/host/config.ts';
import { createLog } from '../../api/platform/log.ts';
import { BUILT_IN_GROUPS } from '../../api/roster/groups/built-in-groups.ts';
import { apiClient } from './clients/client.ts';
import { manualClock } from './clock.ts';
import { freshDatabase } from './database.ts';

export const ADMIN_PASSWORD = 'correct horse battery';

const CREATE = 'mutation ($input: UserCreateInput!) { userCreate(input: $input) { id name username } }';
const SIGN_IN =
  'mutation ($username: String!, $password: String!) { signIn(username: $username, password: $password) { token user { id name username } } }';

/**
 * The whole server in this process, on loopback, with a fresh database and a manual clock.
 * Operations run compiled on the embedded database and interpreted on PostgreSQL, so that both ways are tested.
 */
export async function startTestServer({ env = {}, clock = manualClock(), ...options } = {}) {
  const database = await freshDatabase();
  const logLines = [];
  const clients = [];
  const settings = {
    PORT: '0',
    HOST: '127.0.0.1',
    FACEDOWN_ADMIN_PASSWORD: ADMIN_PASSWORD,
    FACEDOWN_RATE_LIMITS: 'off',
    ...env,
  };
  const config = { ...readConfig(settings), dataDir: database.dataDir, databaseUrl: database.databaseUrl };
  const log = createLog('debug', { write: (line) => logLines.push(line) });
  const start = (port) =>
    startFacedown(
      { ...config, port },
      { log, clock, compileAfter: database.databaseUrl ? Infinity : 0, ...options },
    );
  let facedown = await start(0);
  let people = 0;

  const server = {
    url: `http://127.0.0.1:${facedown.port}`,
    clock,
    logLines,
    database,
    admin: null,
    services: () => facedown.services,
    setupKey: () => facedown.setupKey,
    client(token = null) {
      clients.push(apiClient(() => server.url, token));
      return clients.at(-1);
    },
    async signIn(username, password) {
      const { token, user } = await server.client().get(SIGN_IN, { username, password });
      return Object.assign(server.client(token), user);
    },
    /** A new signed-in person in the built-in groups of these roles: a client with `id`, `name` and `username`. */
    async person(roles = [], details = {}) {
      const username = `person${++people}`;
      const groupIds = [
        ...[roles].flat().map((role) => BUILT_IN_GROUPS[role].id),
        ...(details.groupIds ?? []),
      ];
      const user = await server.admin.get(CREATE, {
        input: { username, name: `Person ${people}`, ...details, groupIds },
      });
      return Object.assign(server.client(await facedown.services.roster.sessions.open(user.id, null)), user);
    },
    /** Stops, runs `whileDown`, and starts again on the same port and data. */
    async restart(whileDown = () => {}) {
      await Promise.all(clients.map((client) => client.disconnect()));
      await facedown.stop();
      await whileDown();
      facedown = await start(facedown.port);
    },
    async stop() {
      await Promise.all(clients.map((client) => client.disconnect()));
      await facedown.stop();
      await database.remove();
    },
  };
  if (config.adminPassword && !options.demo)
    server.admin = await server.signIn('admin', config.adminPassword);
  return server;
}

/** One server for the tests of a file. The returned object is filled before they run. */
export function useServer(options = {}) {
  const server = {};
  beforeAll(async () => void Object.assign(server, await startTestServer(options)));
  afterAll(() => server.stop?.());
  return server;
}
