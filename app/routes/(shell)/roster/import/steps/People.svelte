<script lang="ts">
  import { courses } from '$lib/courses/current.svelte.ts';
  import { common } from '$lib/i18n/index.ts';
  import Badge from '$lib/ui/Badge.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Panel from '$lib/ui/Panel.svelte';
  import Table from '$lib/ui/Table.svelte';
  import GroupBadges from '../../GroupBadges.svelte';
  import { t as roster } from '../../roster.messages.ts';
  import { statuses, t } from '../import.messages.ts';
  import { type Preview, type StepProps, withRows } from '../import.ts';
  import RowDialog from './RowDialog.svelte';
  import { t as who } from './who.messages.ts';
  import { asCorrection, NEW } from './who.ts';

  const STEP = 200;
  const TONES = { CHANGED: 'warning', NEW: 'accent', UNCHANGED: 'neutral' } as const;

  let step: StepProps = $props();
  const { people } = $derived(step.preview);
  let edited = $state.raw<Preview['people'][number]>();
  let shown = $state(STEP);
  /** Changes to those already stored most deserve a look, so they come first. */
  const ordered = $derived(
    Object.keys(TONES).flatMap((first) => people.filter(({ status }) => status === first)),
  );
</script>

<Panel>
  <Table label={roster.people}>
    <thead>
      <tr>
        <th class="number wide">{t.row}</th><th>{roster.name}</th><th>{t.change}</th><th>
          <span class="sr-only">{t.corrections}</span>
        </th>
      </tr>
    </thead>
    <tbody>
      {#each ordered.slice(0, shown) as person (person.key)}
        {const ids = $derived(
          [person.idNumber, person.email].filter((id) => id && id.toLowerCase() !== person.username),
        )}
        <tr>
          <td class="number muted wide">{person.row}</td>
          <th scope="row">
            <b><bdi>{person.name}</bdi></b>
            <p class="small muted">{[person.username, ...ids].join(' · ')}</p>
          </th>
          <td>
            <div class="row">
              <Badge tone={TONES[person.status]}>{statuses[person.status]}</Badge>
              <GroupBadges groups={person.joins} />
            </div>
            {#if person.previousName}<p class="small">{t.was(person.previousName)}</p>{/if}
            {#if person.replaces.length > 0}<p class="small">{t.replaces(person.replaces.join(', '))}</p>{/if}
            {#if person.fromOtherCourse}<p class="small">{t.visitor}</p>
              <Button
                size="small"
                label="{who.someoneElse}: {person.name}"
                disabled={step.busy}
                onclick={() => step.oncorrect(withRows(step.corrections, asCorrection(person.key, NEW)))}
              >
                {who.someoneElse}
              </Button>
            {:else if person.status === 'CHANGED' && !(person.previousName || person.replaces[0] || person.joins[0])}<p
                class="small"
              >
                {courses.id ? t.enrolledOrGainsIds : t.gainsIds}
              </p>{/if}
            {#if person.hasNamesake}<p class="small">{t.namesake}</p>{/if}
            {#if person.deactivated}<p class="small">{t.staysDeactivated}</p>{/if}
          </td>
          <td class="actions">
            <div>
              <Button
                variant="ghost"
                size="small"
                icon="edit"
                label={t.correct(person.name)}
                disabled={step.busy}
                onclick={() => (edited = person)}
              />
              <Button
                variant="ghost"
                size="small"
                icon="close"
                label={t.leaveOutOf(person.name)}
                disabled={step.busy}
                onclick={() =>
                  step.oncorrect(withRows(step.corrections, { key: person.key, leaveOut: true }))}
              />
            </div>
          </td>
        </tr>
      {/each}
    </tbody>
  </Table>
  {#if shown < people.length}<Button onclick={() => (shown += STEP)}>{common.showMore}</Button>{/if}
</Panel>

{#if edited}<RowDialog {...step} row={edited} onclose={() => (edited = undefined)} />{/if}

<style>
  tbody th {
    width: 45%;
    font-weight: 400;
    overflow-wrap: anywhere;
  }

  .row {
    --gap: var(--space-1);
  }

  td p {
    overflow-wrap: anywhere;
  }

  .wide,
  .actions {
    width: 1px;
  }

  .actions div {
    display: flex;
  }

  @media (width < 44rem) {
    .wide {
      display: none;
    }

    .actions {
      padding-inline: 0;
    }

    .actions div {
      flex-direction: column;
    }
  }
</style>
