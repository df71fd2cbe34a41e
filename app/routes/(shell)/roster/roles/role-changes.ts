// A change of groups can take a role or a sign-in with it. Every form that makes one says so first.
import { goto } from '$app/navigation';
import { graphql, type ResultOf } from '$lib/api/index.ts';
import { roleNames } from '$lib/i18n/index.ts';
import { confirm } from '$lib/ui/overlays/confirm.svelte.ts';
import { issueCards } from '../cards/issued.svelte.ts';
import { t } from './roles.messages.ts';

const RoleChangesFields = graphql(`
  fragment RoleChangesFields on RoleChanges {
    gained {
      role
      count
    }
    lost {
      role
      count
    }
    signInVoidedIds
  }
`);

export const MembershipPreview = graphql(
  `
    query MembershipPreview($userIds: [ID!]!, $joinGroupIds: [ID!], $leaveGroupIds: [ID!]) {
      changes: membershipPreview(
        userIds: $userIds
        joinGroupIds: $joinGroupIds
        leaveGroupIds: $leaveGroupIds
      ) {
        ...RoleChangesFields
      }
    }
  `,
  [RoleChangesFields],
);

export const GroupRolePreview = graphql(
  `
    query GroupRolePreview($id: ID!, $role: Role) {
      changes: groupRolePreview(id: $id, role: $role) {
        ...RoleChangesFields
      }
    }
  `,
  [RoleChangesFields],
);

type RoleChanges = ResultOf<typeof RoleChangesFields>;

export const NO_CHANGES: { changes: RoleChanges } = {
  changes: { gained: [], lost: [], signInVoidedIds: [] },
};

export const inWords = ({ gained, lost, signInVoidedIds: voided }: RoleChanges): string[] => [
  ...gained.map(({ role, count }) => t.gain(count, roleNames[role])),
  ...lost.map(({ role, count }) => t.lose(count, roleNames[role])),
  ...(lost.some(({ role }) => role === 'STUDENT') ? [t.withoutStudent] : []),
  ...(voided.length > 0 ? [t.willVoid(voided.length)] : []),
];

/** Asks only if someone would lose something. */
export async function agreeTo(changes: RoleChanges, action: string): Promise<boolean> {
  if (changes.lost.length + changes.signInVoidedIds.length === 0) return true;
  return confirm({ title: t.changeRoles, body: inWords(changes).join(' '), action, danger: true });
}

/** After the change, for those whom it left without a way in. */
export async function offerCards({ signInVoidedIds: ids }: RoleChanges): Promise<void> {
  if (ids.length === 0) return;
  const agreed = await confirm({
    title: t.voided(ids.length),
    body: t.voidedBody,
    action: t.makeCards(ids.length),
  });
  if (agreed && (await issueCards([...ids], true))) await goto('/roster/cards');
}
