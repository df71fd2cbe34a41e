import { setTimeout as sleep } from 'node:timers/promises';
import { whilePlaying } from '../bystander.js';
import { startFacedown } from '../facedown.js';
import { medians } from '../statistics.js';

const IMPORT =
  'mutation ($input: RosterImportInput!) { rosterImport(input: $input) { stored people { id name username groups } } }';
const USERS = `query ($search: String, $groupId: ID, $after: String) {
  users(search: $search, groupId: $groupId, first: 50, after: $after) {
    totalCount pageInfo { endCursor } nodes { name username canManage canSignIn groups { name } } } }`;
const CARDS = 'mutation ($ids: [ID!]!) { signInCardsIssue(userIds: $ids) { code } }';
const MOVE = 'mutation ($ids: [ID!]!, $to: ID) { usersMove(userIds: $ids, toGroupId: $to) }';

const FAMILY = ['Askwell', 'Берестнёв', 'Núñez', 'Ёлкина', 'Okafor', '欧阳', 'Lindqvale'];

/** Names without usernames, the dearest kind of file, in classes of 30. */
function importOf(from, size) {
  const rows = Array.from({ length: size }, (_, index) => from + index).map(
    (n) => `${FAMILY[n % FAMILY.length]} X${n.toString(36)}x,Class ${Math.floor(n / 30)}`,
  );
  return { input: { contentBase64: Buffer.from(['Name,Class', ...rows].join('\n')).toString('base64') } };
}

async function once() {
  const server = await startFacedown();
  const [{ token }] = await server.people(1, 'Students');
  const player = await server.connect(token);
  const { admin } = server;
  const rows = {};
  const measure = async (label, work) => (rows[label] = await whilePlaying(player, work));
  const store = async (from, size) => {
    const response = await fetch(`http://127.0.0.1:${server.port()}/graphql`, {
      method: 'POST',
      headers: { 'content-type': 'application/json', authorization: `Bearer ${teacher.token}` },
      body: JSON.stringify({ query: IMPORT, variables: importOf(from, size) }),
    });
    const { data, errors } = await response.json();
    if (!data?.rosterImport.stored) throw new Error(`The import failed: ${JSON.stringify(errors)}`);
    return data.rosterImport.people.map(({ id }) => id);
  };
  const [teacher] = await server.people(1, 'Teachers');

  let ids;
  await measure('nothing for a second', () => sleep(1000));
  await measure('import 120', async () => (ids = await store(0, 120)));
  await measure('120 cards', () => admin.ask(CARDS, { ids }));
  await measure('import 5,000', () => store(120, 5000));
  await measure('the same 5,000 again', () => store(120, 5000));
  await measure('import 14,880 more', () => store(5120, 14_880));
  const { endCursor } = (await admin.ask(USERS, { search: '欧阳 xa' })).pageInfo;
  for (const [label, variables] of Object.entries({
    'first page': {},
    'late page': { after: endCursor },
    'page of Students': { groupId: 'students' },
    'search, 2,857 found': { search: 'ЕЛКИН' },
    'search, 1 found': { search: 'xfdzx' },
  })) {
    await measure(`of 20,000: ${label}`, () => admin.ask(USERS, variables));
  }
  await measure('of 20,000: export', () => admin.ask('{ rosterExport }'));
  const everyone = (await admin.ask('{ users(groupId: "students") { managedIds } }')).managedIds;
  const { id: to } = await admin.ask('mutation { groupCreate(name: "All") { id } }');
  await measure('move all 20,000', () => admin.ask(MOVE, { ids: everyone, to }));
  await server.remove();
  return rows;
}

export async function roster({ runs }) {
  const all = [];
  for (let run = 0; run < runs; run++) all.push(await once());
  return Object.fromEntries(
    Object.keys(all[0]).map((label) => [label, medians(all.map((rows) => rows[label]))]),
  );
}
