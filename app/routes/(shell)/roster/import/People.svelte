<script lang="ts">
  import { common } from '$lib/i18n/index.ts';
  import Badge from '$lib/ui/Badge.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Panel from '$lib/ui/Panel.svelte';
  import Table from '$lib/ui/Table.svelte';
  import GroupBadges from '../GroupBadges.svelte';
  import { t as roster } from '../roster.messages.ts';
  import { statuses, t } from './import.messages.ts';
  import type { Preview } from './import.ts';

  const STEP = 200;
  const TONES = { CHANGED: 'warning', NEW: 'accent', UNCHANGED: 'neutral' } as const;

  let { people }: { people: Preview['people'] } = $props();
  let shown = $state(STEP);
  /** Changes to those already stored most deserve a look, so they come first. */
  const ordered = $derived(
    Object.keys(TONES).flatMap((first) => people.filter(({ status }) => status === first)),
  );
</script>

<Panel>
  <Table label={roster.people}>
    <thead>
      <tr><th class="number wide">{t.row}</th><th>{roster.name}</th><th>{t.change}</th></tr>
    </thead>
    <tbody>
      {#each ordered.slice(0, shown) as person (person)}
        <tr>
          <td class="number muted wide">{person.row}</td>
          <th scope="row">
            <b><bdi>{person.name}</bdi></b>
            <p class="small muted">{person.username}</p>
          </th>
          <td>
            <div class="row">
              <Badge tone={TONES[person.status]}>{statuses[person.status]}</Badge>
              <GroupBadges groups={person.joins} />
            </div>
            {#if person.previousName}<p class="small">{t.was(person.previousName)}</p>{/if}
            {#if person.hasNamesake}<p class="small">{t.namesake}</p>{/if}
            {#if person.deactivated}<p class="small">{t.staysDeactivated}</p>{/if}
          </td>
        </tr>
      {/each}
    </tbody>
  </Table>
  {#if shown < people.length}<Button onclick={() => (shown += STEP)}>{common.showMore}</Button>{/if}
</Panel>

<style>
  tbody th {
    width: 45%;
    font-weight: 400;
    overflow-wrap: anywhere;
  }

  .row {
    --gap: var(--space-1);
  }

  .wide {
    width: 1px;
  }

  @media (width < 44rem) {
    .wide {
      display: none;
    }
  }
</style>
