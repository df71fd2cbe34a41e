<script lang="ts">
  import { goto } from '$app/navigation';
  import { graphql, mutation, newRequestId, session } from '$lib/api/index.ts';
  import { courses } from '$lib/courses/current.svelte.ts';
  import { OpenLesson, Rehearse } from '$lib/lessons/documents.ts';
  import { t as rounds } from '$lib/lessons/rounds/rounds.messages.ts';
  import { type Plan, StartPlan } from '$lib/plans/documents.ts';
  import Button from '$lib/ui/Button.svelte';
  import { confirm } from '$lib/ui/overlays/confirm.svelte.ts';
  import { download } from '$lib/ui/sharing/download.ts';
  import { t } from '../library.messages.ts';

  /** Leaves room for the word that marks a copy. */
  const LONGEST_COPIED = 190;

  let { plan }: { plan: Plan } = $props();
  const [opening, filling, starting] = [mutation(OpenLesson), mutation(Rehearse), mutation(StartPlan)];
  const copying = mutation(
    graphql(`
      mutation CopyPlan($id: ID!, $title: String, $courseId: ID, $requestId: String) {
        planCopy(id: $id, title: $title, courseId: $courseId, requestId: $requestId) {
          id
        }
      }
    `),
  );
  const deleting = mutation(
    graphql(`
      mutation DeletePlan($id: ID!) {
        planDelete(id: $id)
      }
    `),
  );
  const reading = mutation(
    graphql(`
      query PlanFile($id: ID!) {
        plan(id: $id) {
          file
        }
      }
    `),
  );
  const rehearsing = $derived(opening.pending || filling.pending || starting.pending);

  async function rehearse() {
    const planId = plan.id;
    const courseId = await courses.idForNew();
    if (courseId === undefined) return;
    const opened = await opening.run({ input: { courseId, title: rounds.rehearsal, allowGuests: true } });
    if (!opened) return;
    const lessonId = opened.lessonOpen.id;
    await filling.run({ lessonId });
    await starting.run({ lessonId, planId, requestId: newRequestId() });
    await goto(`/lessons/${lessonId}`);
  }

  async function copy() {
    const { id, shipped } = plan;
    const title = shipped || plan.title.length > LONGEST_COPIED ? null : t.copyOf(plan.title);
    const courseId = await courses.idForNew();
    if (courseId === undefined) return;
    const copied = await copying.run({ id, title, courseId, requestId: newRequestId() });
    if (copied) await goto(`/plans/${copied.planCopy.id}/edit`);
  }

  async function save() {
    const file = (await reading.run({ id: plan.id }))?.plan?.file;
    if (file) download(`${plan.title}.json`, file, 'application/json');
  }

  async function remove() {
    const asked = { title: t.deleteTitle, body: t.deleteBody, action: t.delete, danger: true };
    if ((await confirm(asked)) && (await deleting.run({ id: plan.id })))
      await goto('/plans', { replaceState: true });
  }
</script>

<div class="row no-print" style:--gap="var(--space-2)">
  {#if courses.mayRun && session.has('TEACHER')}
    <Button variant="primary" icon="play" href="/lessons?plan={plan.id}">{t.teach}</Button>
    <Button icon="bot" busy={rehearsing} onclick={rehearse}>{t.rehearse}</Button>
  {/if}
  {#if plan.canEdit}<Button icon="edit" href="/plans/{plan.id}/edit">{t.edit}</Button>{/if}
  {#if courses.mayRun}<Button icon="copy" busy={copying.pending} onclick={copy}>{t.copy}</Button>{/if}
  <Button icon="download" busy={reading.pending} onclick={save}>{t.download}</Button>
  {#if plan.canDelete}<Button
      variant="ghost"
      icon="trash"
      label={t.delete}
      busy={deleting.pending}
      onclick={remove}
    />{/if}
</div>
