import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startProcess } from './process.js';
import { connect } from './socket.js';
import { inParallel } from './statistics.js';

export const PASSWORD = 'benchmark password';
export const SIGN_IN =
  'mutation ($username: String!, $password: String!) { signIn(username: $username, password: $password) { token user { id } } }';
const IMPORT =
  'mutation ($file: String!) { rosterImport(input: { contentBase64: $file }) { people { id } } }';
const ISSUE_CARDS = 'mutation ($ids: [ID!]!) { signInCardsIssue(userIds: $ids) { userId code } }';
const USE_CARD = 'mutation ($code: String!) { signInWithCode(code: $code) { token } }';

export const AS_INSTALLED = { FACEDOWN_RATE_LIMITS: 'on' };

/** The built product, as the installed command runs it but for its rate limits, with a new database. */
export async function startFacedown(databaseUrl = '', settings = {}) {
  const dataDir = await mkdtemp(join(tmpdir(), 'facedown-bench-'));
  const env = {
    FACEDOWN_DATA_DIR: dataDir,
    DATABASE_URL: databaseUrl,
    FACEDOWN_ADMIN_PASSWORD: PASSWORD,
    FACEDOWN_RATE_LIMITS: 'off',
    ...settings,
  };
  const sockets = [];
  let running;
  let adminToken;
  let batches = 0;

  /** As the admin unless given a token. */
  async function post(query, variables, token = adminToken) {
    const response = await fetch(`http://127.0.0.1:${running.port}/graphql`, {
      method: 'POST',
      headers: { 'content-type': 'application/json', authorization: `Bearer ${token}` },
      body: JSON.stringify({ query, variables }),
    });
    const { data, errors } = await response.json();
    if (errors) throw new Error(JSON.stringify(errors));
    return Object.values(data)[0];
  }

  const server = {
    dataDir,
    admin: null,
    adminToken: () => adminToken,
    post,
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
      const rows = Array.from(
        { length: count },
        (_, index) => `Player ${batch}x${index},p${batch}-${index},${group}`,
      );
      const file = Buffer.from(['Name,Username,Group', ...rows].join('\n')).toString('base64');
      const { people } = await post(IMPORT, { file });
      const cards = await post(ISSUE_CARDS, { ids: people.map(({ id }) => id) });
      return inParallel(count, 8, async (index) => {
        const { userId, code } = cards[index];
        return { id: userId, ...(await server.anonymous.ask(USE_CARD, { code })) };
      });
    },
    async start() {
      running = await startProcess('../../dist/main.js', env);
    },
    async signIn() {
      server.anonymous = await server.connect();
      adminToken = (await server.anonymous.ask(SIGN_IN, { username: 'admin', password: PASSWORD })).token;
      server.admin = await server.connect(adminToken);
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
