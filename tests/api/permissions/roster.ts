import { hashPassword } from '../../../api/roster/sign-in/passwords.ts';
import { ADMIN_PASSWORD } from '../../support/server.ts';
import { EVERYONE, MANAGERS, SIGNED_IN, unique } from './table.ts';

const password = 'a long enough password';

async function membership({ server, student }) {
  const group = await server.admin.get(`mutation { groupCreate(name: "${unique('Class')}") { id } }`);
  return { groupId: group.id, userId: student.id };
}

export const rows = {
  'Query.serverInfo': { allowed: EVERYONE },
  'Query.me': { allowed: SIGNED_IN, signedOut: null },
  'Subscription.me': { allowed: SIGNED_IN },
  'Query.users': { allowed: SIGNED_IN },
  'Query.groups': { allowed: SIGNED_IN },
  'Query.user': {
    allowed: ['student', ...MANAGERS],
    others: null,
    args: ({ student }) => ({ id: student.id }),
  },
  'Query.group': { allowed: ['student', ...MANAGERS], others: null, args: () => ({ id: 'students' }) },

  'Mutation.signIn': { allowed: EVERYONE, args: () => ({ username: 'admin', password: ADMIN_PASSWORD }) },
  'Mutation.signOut': { allowed: SIGNED_IN, fresh: true },
  'Mutation.demoSignIn': { others: 'NOT_FOUND', signedOut: 'NOT_FOUND', args: () => ({ role: 'ADMIN' }) },
  'Mutation.setUp': {
    signedOut: 'FORBIDDEN',
    args: () => ({ input: { key: '', username: 'intruder', name: 'Intruder', password } }),
  },
  'Mutation.passwordChange': {
    allowed: SIGNED_IN,
    fresh: true,
    async args({ server, caller }) {
      const data = { passwordHash: await hashPassword(password) };
      await server.services().database.prisma.user.updateMany({ where: { id: caller.id ?? '' }, data });
      return { current: password, new: `${password}!` };
    },
  },

  'Mutation.userCreate': {
    allowed: MANAGERS,
    args: () => ({ input: { username: unique('new'), name: 'New', groupIds: ['students'] } }),
  },
  'Mutation.groupCreate': { allowed: MANAGERS, args: () => ({ name: unique('Class') }) },
  'Mutation.groupAddMember': { allowed: MANAGERS, args: membership },
  'Mutation.groupRemoveMember': { allowed: MANAGERS, args: membership },
};
