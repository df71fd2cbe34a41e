<script lang="ts">
  import { mutation, session } from '$lib/api/index.ts';
  import { courses } from '$lib/courses/current.svelte.ts';
  import Button from '$lib/ui/Button.svelte';
  import Menu, { type MenuItem } from '$lib/ui/overlays/Menu.svelte';
  import { toast } from '$lib/ui/overlays/toasts.svelte.ts';
  import type { SvelteSet } from 'svelte/reactivity';
  import { eraseMany, markCardsPrinted, setActive, unenrol } from './actions.ts';
  import type { Group } from '$lib/api/all-groups.ts';
  import { t as cardTexts } from '../cards/cards.messages.ts';
  import IssueDialog from '../cards/IssueDialog.svelte';
  import EnrolDialog from './EnrolDialog.svelte';
  import { t as enrolment } from './enrolment.messages.ts';
  import MoveDialog from './MoveDialog.svelte';
  import { type Filter, MatchingIds } from './documents.ts';
  import { t } from '../roster.messages.ts';

  interface Props {
    selected: SvelteSet<string>;
    filter: Filter;
    total: number;
    groups: readonly Group[];
    onchange(): unknown;
  }

  let { selected, filter, total, groups, onchange }: Props = $props();
  let dialog = $state<'move' | 'cards' | 'enrol'>();
  let selectable = $derived(total);
  const others = $derived([...selected].filter((id) => id !== session.user?.id));
  const matching = mutation(MatchingIds);
  const onclose = () => (dialog = undefined);

  function finish() {
    onchange();
    selected.clear();
  }

  async function selectAll() {
    const ids = (await matching.run(filter))?.users.managedIds;
    if (!ids) return;
    for (const id of ids) selected.add(id);
    selectable = ids.length;
    if (ids.length < total) toast(t.notSelectable(total - ids.length), 'info');
  }

  /** Nobody means to lock themselves out by selecting everyone. */
  function withOthers(act: (userIds: string[]) => unknown) {
    if (others.length < selected.size) toast(t.youAreLeftOut, 'info');
    if (others.length > 0) act(others);
  }

  const finishAfter = async (deed: Promise<boolean>) => (await deed) && finish();

  function enrolling(): MenuItem[] {
    const takeOut = () => finishAfter(unenrol([...selected], t.peopleCount(selected.size)));
    if (courses.id) return [{ label: enrolment.unenrol, icon: 'leave', onselect: takeOut }];
    if (courses.owned.length === 0) return [];
    return [{ label: enrolment.enrol, icon: 'book', onselect: () => (dialog = 'enrol') }];
  }

  const actions = $derived<MenuItem[]>([
    filter.cardUnprinted
      ? {
          label: cardTexts.markPrinted,
          icon: 'check',
          onselect: () => finishAfter(markCardsPrinted([...selected])),
        }
      : { label: t.move, icon: 'people', onselect: () => (dialog = 'move') },
    ...(filter.active
      ? [
          {
            label: cardTexts.title,
            icon: 'print',
            onselect: () => withOthers(() => (dialog = 'cards')),
          } as const,
        ]
      : []),
    ...enrolling(),
    {
      label: filter.active ? t.deactivate : t.restore,
      icon: filter.active ? 'pause' : 'repeat',
      onselect: () =>
        withOthers((ids) => finishAfter(setActive(ids, !filter.active, t.peopleCount(ids.length)))),
    },
    {
      label: t.erase,
      icon: 'trash',
      danger: true,
      onselect: () => withOthers((ids) => finishAfter(eraseMany(ids))),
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
    {#if selected.size < selectable}
      <Button size="small" variant="ghost" busy={matching.pending} onclick={selectAll}>
        {t.selectAll(selectable)}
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
{:else if dialog === 'enrol'}
  <EnrolDialog userIds={[...selected]} {onclose} ondone={finish} />
{:else if dialog === 'cards'}
  <IssueDialog userIds={others} {onclose} />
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

  @media (width < 60rem) {
    .wide {
      display: none;
    }
  }

  @media (width >= 60rem) {
    .narrow {
      display: none;
    }
  }
</style>
