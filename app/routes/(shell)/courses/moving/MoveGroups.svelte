<!-- @component An admin moves groups from outside all courses into one. Absent while there is no such group, or no course. -->
<script lang="ts">
  import { allGroups } from '$lib/api/all-groups.ts';
  import { mutation, query } from '$lib/api/index.ts';
  import { resource } from '$lib/api/query.svelte.ts';
  import { courses } from '$lib/courses/current.svelte.ts';
  import { formatList } from '$lib/i18n/index.ts';
  import Checkbox from '$lib/ui/fields/Checkbox.svelte';
  import Form from '$lib/ui/fields/Form.svelte';
  import Select from '$lib/ui/fields/Select.svelte';
  import { toast } from '$lib/ui/overlays/toasts.svelte.ts';
  import Panel from '$lib/ui/Panel.svelte';
  import Notice from '$lib/ui/states/Notice.svelte';
  import { loadCourseOptions, MoveGroups, MovePreview } from './documents.ts';
  import { t } from './moving.messages.ts';

  let { onmoved }: { onmoved(): unknown } = $props();
  const groups = allGroups();
  const targets = resource(() => ({ taught: courses.taught.length }), loadCourseOptions);
  const movable = $derived(
    (groups.data ?? []).filter(
      ({ builtIn, courseId, role }) => !builtIn && !courseId && (role === null || role === 'STUDENT'),
    ),
  );
  let ticked = $state<Record<string, boolean>>({});
  let courseId = $state('');
  const groupIds = $derived(movable.filter(({ id }) => ticked[id]).map(({ id }) => id));
  const preview = query(MovePreview, () => (courseId && groupIds.length > 0 ? { courseId, groupIds } : null));
  const plan = $derived(preview.error ? undefined : preview.data?.groupsMovePreview);
  const moving = mutation(MoveGroups, { inline: true });

  async function move() {
    if (!(await moving.run({ courseId, groupIds }))) return;
    toast(t.moved);
    ticked = {};
    await Promise.all([groups.refresh(), onmoved()]);
  }
</script>

{#if movable.length > 0 && targets.data?.length}
  <Panel title={t.title}>
    <p class="small muted">{t.lead}</p>
    <Form submit={t.move} action={moving} disabled={!plan || preview.loading} onsubmit={move}>
      <div class="groups" role="group" aria-label={t.groups}>
        {#each movable as { id, name } (id)}
          <Checkbox label={name} bind:checked={() => ticked[id] ?? false, (is) => (ticked[id] = !!is)} />
        {/each}
      </div>
      <Select
        label={t.course}
        options={[{ value: '', label: t.choose }, ...targets.data]}
        bind:value={courseId}
      />
      <div role="status" class={['stack', { 'sr-only': !plan }]}>
        {#if plan}
          <p>
            {t.goesAlong(plan.students, plan.lessons, plan.games)}
            {#if plan.sharedLessons > 0}{t.staysOutside(plan.sharedLessons)}{/if}
          </p>
          {#if plan.outsiderNames.length > 0}
            <Notice tone="warning">{t.outsiders(formatList(plan.outsiderNames))}</Notice>
          {/if}
        {/if}
      </div>
      {#if preview.error}<Notice tone="danger">{preview.error.text}</Notice>{/if}
    </Form>
  </Panel>
{/if}

<style>
  .groups {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(10rem, 1fr));
    gap: 0 var(--space-4);
    overflow-wrap: anywhere;
  }
</style>
