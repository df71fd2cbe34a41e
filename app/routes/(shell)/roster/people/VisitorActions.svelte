<!-- @component All that a course's owner may do with a student whom they do not manage. -->
<script lang="ts">
  import type { Group } from '$lib/api/all-groups.ts';
  import Menu, { type MenuItem } from '$lib/ui/overlays/Menu.svelte';
  import { t as roster } from '../roster.messages.ts';
  import { unenrol } from './actions.ts';
  import type { Listed } from './documents.ts';
  import { t } from './enrolment.messages.ts';
  import MoveDialog from './MoveDialog.svelte';

  let { person, groups, onchange }: { person: Listed; groups: readonly Group[]; onchange(): unknown } =
    $props();
  let moving = $state(false);
  const section = $derived(groups.find(({ id }) => person.groups.some((group) => group.id === id)));

  const move: MenuItem = $derived({ label: roster.move, icon: 'people', onselect: () => (moving = true) });
  const items = $derived<MenuItem[]>([
    ...(groups.length > 0 ? [move] : []),
    {
      label: t.unenrol,
      icon: 'leave',
      onselect: async () => (await unenrol([person.id], person.name)) && onchange(),
    },
  ]);
</script>

<div><Menu size="small" variant="ghost" icon="more" label={roster.actionsFor(person.name)} {items} /></div>

{#if moving}
  <MoveDialog
    userIds={[person.id]}
    {groups}
    shownGroupId={section?.id}
    onclose={() => (moving = false)}
    onmoved={() => ((moving = false), onchange())}
  />
{/if}

<style>
  div {
    display: flex;
    justify-content: flex-end;
  }
</style>
