<script lang="ts">
  import { mutation, session } from '$lib/api/index.ts';
  import Button from '$lib/ui/Button.svelte';
  import Menu, { type MenuItem } from '$lib/ui/overlays/Menu.svelte';
  import type { SvelteSet } from 'svelte/reactivity';
  import { setActive } from './actions.ts';
  import type { Group } from '$lib/api/all-groups.ts';
  import { t as cardTexts } from './cards/cards.messages.ts';
  import IssueDialog from './cards/IssueDialog.svelte';
  import MoveDialog from './MoveDialog.svelte';
  import { type Filter, MatchingIds } from './people.ts';
  import { t } from './roster.messages.ts';

  interface Props {
    selected: SvelteSet<string>;
    filter: Filter;
    total: number;
    groups: readonly Group[];
    onchange(): unknown;
  }

  let { selected, filter, total, groups, onchange }: Props = $props();
  let dialog = $state<'move' | 'cards'>();
  const matching = mutation(MatchingIds);
  const onclose = () => (dialog = undefined);

  function finish() {
    onchange();
    selected.clear();
  }

  async function selectAll() {
    for (const id of (await matching.run(filter))?.users.managedIds ?? []) selected.add(id);
  }

  async function toggleActive() {
    if (await setActive([...selected], !filter.active, t.peopleCount(selected.size))) finish();
  }

  const actions = $derived<MenuItem[]>([
    { label: t.move, icon: 'people', onselect: () => (dialog = 'move') },
    ...(filter.active
      ? [{ label: cardTexts.title, icon: 'print', onselect: () => (dialog = 'cards') } as const]
      : []),
    {
      label: filter.active ? t.deactivate : t.restore,
      icon: filter.active ? 'pause' : 'repeat',
      onselect: toggleActive,
    },
  ]);
</script>

<div class="spread bar" role="group" aria-label={t.selection}>
  <div class="row">
    <Button
      size="small"
      variant="ghost"
      icon="close"
      label={t.clearSelection}
      onclick={() => selected.clear()}
    />
    <b role="status">{t.selected(selected.size)}</b>
    {#if selected.size < total}
      <Button size="small" variant="ghost" busy={matching.pending} onclick={selectAll}>
        {t.selectAll(total)}
      </Button>
    {/if}
  </div>
  <div class="row wide">
    {#each actions as { label, icon, onselect } (label)}
      <Button size="small" {icon} onclick={onselect}>{label}</Button>
    {/each}
  </div>
  <div class="narrow">
    <Menu size="small" variant="primary" icon="more" label={t.actions} items={actions} />
  </div>
</div>

{#if dialog === 'move'}
  <MoveDialog userIds={[...selected]} {groups} shownGroupId={filter.groupId} {onclose} onmoved={finish} />
{:else if dialog === 'cards'}
  <IssueDialog userIds={[...selected].filter((id) => id !== session.user?.id)} {onclose} />
{/if}

<style>
  .bar {
    position: sticky;
    flex-wrap: nowrap;
    bottom: var(--space-2);
    padding: var(--space-2);
    border: 1px solid var(--accent);
    border-radius: var(--radius);
    background: var(--surface);
    box-shadow: var(--shadow-l);
  }

  .row {
    --gap: var(--space-2);
  }

  @media (width < 44rem) {
    .wide {
      display: none;
    }
  }

  @media (width >= 44rem) {
    .narrow {
      display: none;
    }
  }
</style>
