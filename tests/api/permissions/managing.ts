import { cardFor, importInput, newGroup } from '../../support/actors/roster.ts';
import { EVERYONE, MANAGERS, MEMBERS, SIGNED_IN, unique } from './table.ts';

const onStudent = (argsFor) => ({
  allowed: MANAGERS,
  args: async ({ server }) => argsFor((await server.person('STUDENT')).id),
});

const onClass = (more) => ({
  allowed: MANAGERS,
  args: async ({ server }) => ({ id: await newGroup(server.admin, unique('Class')), ...more }),
});

export const rows = {
  'Query.auditLog': { allowed: ['admin'] },
  'Query.auditEntry': {
    allowed: ['admin'],
    args: async ({ server }) => (await server.admin.get('{ auditLog(first: 1) { nodes { id } } }')).nodes[0],
  },
  'Query.membershipPreview': onStudent((id) => ({ userIds: [id], leaveGroupIds: ['students'] })),
  'Query.groupRolePreview': onClass({}),
  'Query.signInCardsToPrint': { allowed: MANAGERS },
  'Mutation.signInCardsMarkPrinted': { allowed: MANAGERS, args: () => ({ codes: [] }) },
  'Query.rosterExport': { allowed: MANAGERS },
  'Mutation.rosterImport': { allowed: MANAGERS, args: () => importInput('Ann Lee', { dryRun: true }) },
  'Subscription.rosterImportProgress': { allowed: MANAGERS },

  'Mutation.userUpdate': onStudent((id) => ({ id, input: { name: 'Renamed' } })),
  'Mutation.userErase': onStudent((id) => ({ id })),
  'Mutation.usersMarkCardsPrinted': onStudent((id) => ({ userIds: [id] })),
  'Mutation.usersErase': onStudent((id) => ({ userIds: [id] })),
  'Mutation.usersRegroup': onStudent((id) => ({ userIds: [id], fromGroupId: 'students' })),
  'Mutation.usersMove': onStudent((id) => ({ userIds: [id], fromGroupId: 'students' })),
  'Mutation.usersSetActive': onStudent((id) => ({ userIds: [id], active: false })),
  'Mutation.signInCardsIssue': onStudent((id) => ({ userIds: [id] })),
  'Mutation.passwordReset': onStudent((userId) => ({ userId, password: 'a long enough password' })),
  'Mutation.groupUpdate': onClass({ role: 'STUDENT' }),
  'Mutation.groupDelete': onClass({}),

  'Mutation.signInWithCode': {
    allowed: EVERYONE,
    args: async ({ server }) => ({ code: await cardFor(server.admin, await server.person('STUDENT')) }),
  },
  'Query.mySessions': { allowed: SIGNED_IN },
  'Query.myApiTokens': { allowed: SIGNED_IN },
  'Mutation.apiTokenCreate': { allowed: MEMBERS, args: () => ({ name: 'Script' }) },
  'Mutation.sessionRevoke': {
    allowed: SIGNED_IN,
    fresh: true,
    async args({ caller }) {
      const { data } = await caller.send('{ mySessions { nodes { id } } }');
      return { id: data?.mySessions.nodes[0].id ?? 'none' };
    },
  },
};
