<script lang="ts">
  import { goto } from '$app/navigation';
  import { allGroups } from '$lib/api/all-groups.ts';
  import { mutation, newRequestId } from '$lib/api/index.ts';
  import { courses } from '$lib/courses/current.svelte.ts';
  import { OpenLesson, Rehearse } from '$lib/lessons/documents.ts';
  import { t as rounds } from '$lib/lessons/rounds/rounds.messages.ts';
  import { StartPlan } from '$lib/plans/documents.ts';
  import PlanField from '$lib/plans/library/PlanField.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Checkbox from '$lib/ui/fields/Checkbox.svelte';
  import Form from '$lib/ui/fields/Form.svelte';
  import TextField from '$lib/ui/fields/TextField.svelte';
  import { urlParam } from '$lib/ui/url-state.ts';
  import { SvelteSet } from 'svelte/reactivity';
  import { datedTitle, t } from './lessons.messages.ts';

  const open = mutation(OpenLesson, { inline: true });
  const follow = mutation(StartPlan);
  const rehearse = mutation(Rehearse);
  const groups = allGroups(() => courses.id);
  const classes = $derived(
    groups.data?.filter(
      ({ builtIn, role, courseId }) => courseId === courses.id && !builtIn && (!role || role === 'STUDENT'),
    ) ?? [],
  );
  const chosen = new SvelteSet<string>();
  let planId = $state(urlParam('plan'));
  let planTitle = $state<string>();
  const suggested = $derived(planTitle ?? datedTitle());
  let title = $state('');
  let allowGuests = $state(true);

  async function submit(rehearsal = false) {
    // A lesson for groups from outside any course stays with them.
    const courseId = chosen.size > 0 ? courses.id : await courses.idForNew();
    if (courseId === undefined) return;
    const input = {
      courseId,
      title: title.trim() || (rehearsal ? rounds.rehearsal : suggested),
      allowGuests,
      groupIds: [...chosen],
    };
    const lessonId = (await open.run({ input }))?.lessonOpen.id;
    if (lessonId && rehearsal) await rehearse.run({ lessonId });
    if (lessonId && planId) await follow.run({ lessonId, planId, requestId: newRequestId() });
    if (lessonId) await goto(`/lessons/${lessonId}`);
  }
</script>

<Form submit={t.open} action={open} disabled={follow.pending} onsubmit={submit}>
  <TextField label={t.name} placeholder={suggested} maxlength={200} bind:value={title} />
  <PlanField courseId={courses.id} bind:planId ontitle={(name) => (planTitle = name)} />
  {#if classes.length > 0}
    <fieldset>
      <legend><b>{courses.id ? t.whoInCourse : t.who}</b></legend>
      <p class="small muted">{courses.id ? t.whoInCourseHint : t.whoHint}</p>
      <div class="columns groups">
        {#each classes as { id, name } (id)}
          <Checkbox
            label={name}
            bind:checked={() => chosen.has(id), (on) => chosen[on ? 'add' : 'delete'](id)}
          />
        {/each}
      </div>
    </fieldset>
  {/if}
  <Checkbox label={t.guests} hint={t.guestsHint} bind:checked={allowGuests} />
</Form>
<Button icon="bot" busy={open.pending || rehearse.pending || follow.pending} onclick={() => submit(true)}>
  {t.rehearse}
</Button>

<style>
  .groups {
    --column: 9rem;
    --gap: 0 var(--space-3);
    max-height: 14rem;
    padding: var(--space-1);
    overflow-y: auto;
  }
</style>
