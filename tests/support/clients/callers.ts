import { newId } from '../../../api/platform/ids.ts';
import { sha256 } from '../../../api/platform/secrets.ts';

async function guest(server) {
  const { database, roster } = server.services();
  const user = { id: newId(), name: 'A guest' };
  await database.prisma.user.create({ data: { ...user, kind: 'GUEST', nameKey: 'a guest' } });
  return Object.assign(server.client(await roster.sessions.open(user.id, null)), user);
}

/** How to make a new caller of each kind. The admin is not a teacher, and the guest has joined no lesson. */
export const CALLERS = {
  signedOut: async (server) => server.client(),
  guest,
  noRole: (server) => server.person(),
  student: (server) => server.person('STUDENT'),
  teacher: (server) => server.person('TEACHER'),
  dealer: (server) => server.person('DEALER'),
  admin: (server) => server.person('ADMIN'),
};

/** The same person, through a token that may not change anything. */
export async function readOnly(server, { id, name, username }) {
  const { database, roster } = server.services();
  const token = await roster.sessions.open(id, null);
  await database.prisma.session.update({ where: { tokenHash: sha256(token) }, data: { readOnly: true } });
  return Object.assign(server.client(token), { id, name, username });
}

/** One caller of each kind. */
export async function newCast(server) {
  const cast = {};
  for (const [kind, make] of Object.entries(CALLERS)) cast[kind] = await make(server);
  return cast;
}
