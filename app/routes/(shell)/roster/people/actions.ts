// What a manager does to people, with the question that each deed deserves. Each resolves to whether it was done.
import { graphql, mutation } from '$lib/api/index.ts';
import { t as oidc } from '$lib/shell/account/oidc.messages.ts';
import { courses } from '$lib/courses/current.svelte.ts';
import { confirm } from '$lib/ui/overlays/confirm.svelte.ts';
import { toast } from '$lib/ui/overlays/toasts.svelte.ts';
import { t as cardTexts } from '../cards/cards.messages.ts';
import { arePrinted } from '../cards/issued.svelte.ts';
import type { Listed } from './documents.ts';
import { t as enrolment } from './enrolment.messages.ts';
import { t } from '../roster.messages.ts';

const SetActive = graphql(`
  mutation SetActive($userIds: [ID!]!, $active: Boolean!) {
    usersSetActive(userIds: $userIds, active: $active)
  }
`);

const MarkCardsPrinted = graphql(`
  mutation MarkCardsPrinted($userIds: [ID!]!) {
    usersMarkCardsPrinted(userIds: $userIds)
  }
`);

const EraseMany = graphql(`
  mutation EraseMany($userIds: [ID!]!) {
    usersErase(userIds: $userIds)
  }
`);

const Erase = graphql(`
  mutation Erase($id: ID!) {
    userErase(id: $id)
  }
`);

const Unlink = graphql(`
  mutation Unlink($id: ID!) {
    usersOidcUnlink(userIds: [$id])
  }
`);

export async function unlink({ id, name, oidcLink }: Listed): Promise<boolean> {
  const title = oidc.unlinkWho(name, oidcLink?.label ?? '');
  if (!(await confirm({ title, body: oidc.unlinkBody, action: oidc.unlink, danger: true }))) return false;
  const done = await mutation(Unlink).run({ id });
  if (done) toast(oidc.unlinked);
  return !!done;
}

const Unenrol = graphql(`
  mutation UnenrolPeople($courseId: ID!, $userIds: [ID!]!) {
    courseUnenrol(courseId: $courseId, userIds: $userIds)
  }
`);

export async function unenrol(userIds: string[], who: string): Promise<boolean> {
  const courseId = courses.id;
  const question = {
    title: enrolment.unenrolWho(who),
    body: enrolment.unenrolBody,
    action: enrolment.unenrol,
  };
  if (!courseId || !(await confirm(question))) return false;
  const done = await mutation(Unenrol).run({ courseId, userIds });
  if (done) toast(enrolment.unenrolled(done.courseUnenrol));
  return !!done;
}

export async function setActive(userIds: string[], active: boolean, who: string): Promise<boolean> {
  const question = {
    title: t.deactivateWho(who),
    body: t.deactivateBody,
    action: t.deactivate,
    danger: true,
  };
  if (!active && !(await confirm(question))) return false;
  const done = await mutation(SetActive).run({ userIds, active });
  if (!done) return false;
  const count = done.usersSetActive;
  toast(count === 0 ? t.unchanged(userIds.length) : active ? t.restored(count) : t.deactivatedCount(count));
  return true;
}

const agreeToErase = (who: string) =>
  confirm({ title: t.eraseWho(who), body: t.eraseBody, action: t.erase, danger: true });

export async function erase({ id, name }: Listed): Promise<boolean> {
  if (!(await agreeToErase(name))) return false;
  const done = await mutation(Erase).run({ id });
  if (done) toast(t.erased);
  return !!done;
}

export async function eraseMany(userIds: string[]): Promise<boolean> {
  if (!(await agreeToErase(t.peopleCount(userIds.length)))) return false;
  const done = await mutation(EraseMany).run({ userIds });
  if (done) toast(t.erasedCount(done.usersErase));
  return !!done;
}

export async function markCardsPrinted(userIds: string[]): Promise<boolean> {
  if (!(await arePrinted(userIds.length))) return false;
  const done = await mutation(MarkCardsPrinted).run({ userIds });
  if (done) toast(cardTexts.ready(done.usersMarkCardsPrinted));
  return !!done;
}
