import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startProcess } from './process.js';
import { connect } from './socket.js';
import { inParallel } from './statistics.js';

const PASSWORD = 'benchmark password';
const SIGN_IN =
  'mutation ($username: String!, $password: String!) { signIn(username: $username, password: $password) { token user { id } } }';
const CREATE = 'mutation ($input: UserCreateInput!) { userCreate(input: $input) { id } }';

/** The built product, as `npm start` runs it but for its rate limits, with a new database. */
export async function startFacedown(databaseUrl = '') {
  const dataDir = await mkdtemp(join(tmpdir(), 'facedown-bench-'));
  const env = {
    FACEDOWN_DATA_DIR: dataDir,
    DATABASE_URL: databaseUrl,
    FACEDOWN_ADMIN_PASSWORD: PASSWORD,
    FACEDOWN_RATE_LIMITS: 'off',
  };
  const sockets = [];
  let running;
  let batches = 0;

  const server = {
    dataDir,
    admin: null,
    port: () => running.port,
    usage: (request) => running.usage(request),
    async connect(token) {
      const socket = await connect(running.port, token);
      sockets.push(socket);
      return socket;
    },
    /** New members of a built-in group, each with a token. */
    async people(count, group) {
      const batch = batches++;
      return inParallel(count, 8, async (index) => {
        const username = `p${batch}-${index}`;
        await server.admin.ask(CREATE, {
          input: { username, name: username, password: PASSWORD, groupIds: [group.toLowerCase()] },
        });
        const { token, user } = await server.anonymous.ask(SIGN_IN, { username, password: PASSWORD });
        return { id: user.id, token };
      });
    },
    async start() {
      running = await startProcess('../../dist/main.js', env);
    },
    async signIn() {
      server.anonymous = await server.connect();
      server.admin = await server.connect(
        (await server.anonymous.ask(SIGN_IN, { username: 'admin', password: PASSWORD })).token,
      );
    },
    async stop() {
      for (const socket of sockets.splice(0)) socket.close();
      await running.stop();
    },
    async remove() {
      await server.stop();
      await rm(dataDir, { recursive: true, force: true });
    },
  };
  await server.start();
  await server.signIn();
  return server;
}
