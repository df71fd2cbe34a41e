// What a manager does to people, with the question that each deed deserves. Each resolves to whether it was done.
import { graphql, mutation } from '$lib/api/index.ts';
import { confirm } from '$lib/ui/overlays/confirm.svelte.ts';
import { toast } from '$lib/ui/overlays/toasts.svelte.ts';
import type { Listed } from './people.ts';
import { t } from './roster.messages.ts';

const SetActive = graphql(`
  mutation SetActive($userIds: [ID!]!, $active: Boolean!) {
    usersSetActive(userIds: $userIds, active: $active)
  }
`);

const Erase = graphql(`
  mutation Erase($id: ID!) {
    userErase(id: $id)
  }
`);

export async function setActive(userIds: string[], active: boolean, who: string): Promise<boolean> {
  const question = {
    title: t.deactivateWho(who),
    body: t.deactivateBody,
    action: t.deactivate,
    danger: true,
  };
  if (!active && !(await confirm(question))) return false;
  const done = await mutation(SetActive).run({ userIds, active });
  if (done) toast(active ? t.restored(done.usersSetActive) : t.deactivatedCount(done.usersSetActive));
  return !!done;
}

export async function erase({ id, name }: Listed): Promise<boolean> {
  if (!(await confirm({ title: t.eraseWho(name), body: t.eraseBody, action: t.erase, danger: true })))
    return false;
  const done = await mutation(Erase).run({ id });
  if (done) toast(t.erased);
  return !!done;
}
