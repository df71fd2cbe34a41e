<!-- @component What storing would do, or why it cannot be done. -->
<script lang="ts">
  import { formatList, formatNumber } from '$lib/i18n/index.ts';
  import Button from '$lib/ui/Button.svelte';
  import Checkbox from '$lib/ui/fields/Checkbox.svelte';
  import Notice from '$lib/ui/states/Notice.svelte';
  import Panel from '$lib/ui/Panel.svelte';
  import { statuses, t } from './import.messages.ts';
  import { type Corrections, countOf, type Preview } from './import.ts';
  import { problemText } from './problems.messages.ts';

  interface Props {
    preview: Preview;
    busy: boolean;
    byName: boolean;
    oncorrect(changes: Corrections): unknown;
    onstore(): unknown;
  }

  const SHOWN = 20;

  let { preview, busy, byName, oncorrect, onstore }: Props = $props();
  const { people, problems, newGroups } = $derived(preview);
  const toStore = $derived(people.length - countOf(people, 'UNCHANGED'));
  const staff = $derived(people.filter(({ staffRoles }) => staffRoles.length > 0).map(({ name }) => name));
  const namesakes = $derived(people.filter(({ hasNamesake }) => hasNamesake).length);
  const some = (names: readonly string[]) =>
    formatList(names.length > SHOWN ? [...names.slice(0, SHOWN), t.others(names.length - SHOWN)] : names);
</script>

{#if problems.length > 0}
  <Notice tone="danger">
    <p><b>{t.problems(problems.length)}</b></p>
    <ul>
      {#each problems.slice(0, SHOWN) as problem (problem)}
        <li>
          {#if problem.row}<b>{t.place(problem.row, problem.sheet)}</b>{/if}
          {problemText(problem)}
        </li>
      {/each}
      {#if problems.length > SHOWN}<li>{t.others(problems.length - SHOWN)}</li>{/if}
    </ul>
  </Notice>
{:else}
  <Panel>
    <div class="spread">
      <dl class="row">
        {#each ['NEW', 'CHANGED', 'UNCHANGED'] as const as status (status)}
          <div data-testid="count-{status}">
            <dt class="small muted">{statuses[status]}</dt>
            <dd class="number">{formatNumber(countOf(people, status))}</dd>
          </div>
        {/each}
      </dl>
      <Button variant="primary" size="large" icon="check" {busy} onclick={onstore}>
        {toStore > 0 ? t.store(toStore) : t.nothingToStore}
      </Button>
    </div>
    {#if newGroups.length > 0}<p><b>{t.newGroups}</b> {some(newGroups)}</p>{/if}
    {#if staff.length > 0}<Notice tone="warning" icon="shield">{t.staff(some(staff))}</Notice>{/if}
    {#if namesakes > 0}<Notice>{t.namesakes(namesakes)}</Notice>{/if}
    {#if namesakes > 0 || byName}
      <Checkbox
        label={t.byName}
        disabled={busy}
        bind:checked={() => byName, (on) => oncorrect({ matchByNameAlone: on })}
      />
    {/if}
  </Panel>
{/if}

<style>
  dl {
    --gap: var(--space-2) var(--space-5);
  }

  dd {
    font: 700 var(--text-xl) / 1.2 var(--font-display);
  }

  ul {
    padding-inline-start: var(--space-4);
    overflow-wrap: anywhere;
  }
</style>
