<script lang="ts">
  import type { Group } from '$lib/api/all-groups.ts';
  import { t as courseTexts } from '$lib/courses/courses.messages.ts';
  import { courses } from '$lib/courses/current.svelte.ts';
  import { t as oidc } from '$lib/shell/account/oidc.messages.ts';
  import Checkbox from '$lib/ui/fields/Checkbox.svelte';
  import Table from '$lib/ui/Table.svelte';
  import type { SvelteSet } from 'svelte/reactivity';
  import type { Card } from '../cards/issued.svelte.ts';
  import GroupBadges from '../GroupBadges.svelte';
  import type { Listed } from './documents.ts';
  import { t as enrolment } from './enrolment.messages.ts';
  import VisitorActions from './VisitorActions.svelte';
  import PersonActions from './PersonActions.svelte';
  import { t } from '../roster.messages.ts';

  interface Props {
    people: readonly Listed[];
    groups: readonly Group[];
    selected: SvelteSet<string>;
    onedit(person: Listed): void;
    oncard(card: Card): void;
    onchange(): unknown;
  }

  let { people, groups, selected, onedit, oncard, onchange }: Props = $props();
  const manages = ({ canManage }: Listed) => canManage && courses.mayChange;
  const isVisitor = ({ canManage }: Listed) => !canManage && !!courses.id && courses.mayChange;
  const groupsOf = ({ groups: all }: Listed) =>
    all.filter(({ courseId }) => !courses.id || courseId === courses.id);
  const ids = $derived(people.filter(manages).map(({ id }) => id));

  /** A username is often the id number or the e-mail itself. */
  const identifiersOf = ({ username, idNumber, email }: Listed) =>
    [username, ...[idNumber, email].filter((each) => each?.toLowerCase() !== username)]
      .filter(Boolean)
      .join(' · ');

  function select(some: string[], on: boolean) {
    for (const id of some) selected[on ? 'add' : 'delete'](id);
  }
</script>

<Table label={t.people}>
  <thead>
    <tr>
      <th class="tick">
        {#if courses.mayChange}<Checkbox
            label={t.selectPage}
            hideLabel
            disabled={ids.length === 0}
            bind:checked={
              () => ids.length > 0 && ids.every((id) => selected.has(id)), (on) => select(ids, !!on)
            }
          />{:else}<span class="sr-only">{t.selection}</span>{/if}
      </th>
      <th>{t.name}</th>
      <th class="wide">{courses.id ? courseTexts.sections : t.groups}</th>
      <th class="end"><span class="sr-only">{t.actions}</span></th>
    </tr>
  </thead>
  <tbody>
    {#each people as person (person.id)}
      <tr class={{ chosen: selected.has(person.id) }}>
        <td class="tick">
          {#if manages(person)}
            <Checkbox
              label={t.select(person.name)}
              hideLabel
              bind:checked={() => selected.has(person.id), (on) => select([person.id], !!on)}
            />
          {/if}
        </td>
        <th scope="row">
          <bdi>{person.name}</bdi>
          <span class="small muted detail">
            {identifiersOf(person)}
            {#if isVisitor(person)}<i>· {enrolment.visitor}</i>{/if}
            {#if person.active && person.canSignIn === false}<i>· {t.noSignIn}</i>{/if}
            {#if person.oidcLink}<i>· {oidc.linked}</i>{/if}
            {#if person.active && person.cardUnprinted}<i>· {t.cardUnprinted}</i>{/if}
          </span>
          <span class="narrow"><GroupBadges groups={groupsOf(person)} /></span>
        </th>
        <td class="wide"><GroupBadges groups={groupsOf(person)} /></td>
        <td class="end">
          {#if manages(person)}<PersonActions
              {person}
              {onedit}
              {oncard}
              {onchange}
              onremoved={() => selected.delete(person.id)}
            />{:else if isVisitor(person)}<VisitorActions {person} {groups} {onchange} />{/if}
        </td>
      </tr>
    {/each}
  </tbody>
</Table>

<style>
  tr .tick,
  tr .end {
    width: 1px;
    padding-inline: var(--space-1);
  }

  tbody th {
    font-weight: 600;
    overflow-wrap: anywhere;
  }

  .detail {
    display: block;
    font-weight: 400;
  }

  .chosen {
    background: var(--accent-soft);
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
