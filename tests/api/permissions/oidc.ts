import { SIGNED_IN } from './table.ts';

/** This server has no provider. tests/api/sign-in has one. */
export const rows = {
  'Query.oidcProvider': { others: null, signedOut: null },
  'Mutation.oidcLinkStart': { others: 'NOT_FOUND' },
  'Mutation.oidcUnlink': { allowed: SIGNED_IN },
  'Mutation.usersOidcUnlink': { allowed: ['admin'], args: ({ student }) => ({ userIds: [student.id] }) },
};
