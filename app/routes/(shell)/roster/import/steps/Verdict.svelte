<!-- @component What storing would do, and the button that does it. -->
<script lang="ts">
  import { formatList, formatNumber } from '$lib/i18n/index.ts';
  import Button from '$lib/ui/Button.svelte';
  import Notice from '$lib/ui/states/Notice.svelte';
  import Panel from '$lib/ui/Panel.svelte';
  import { statuses, t } from '../import.messages.ts';
  import { countOf, type StepProps } from '../import.ts';
  import CommonGroup from './CommonGroup.svelte';

  const SHOWN = 20;

  let { onstore, ...step }: StepProps & { onstore(): unknown } = $props();
  const { people, newGroups } = $derived(step.preview);
  const toStore = $derived(people.length - countOf(people, 'UNCHANGED'));
  const staff = $derived(people.filter(({ staffRoles }) => staffRoles.length > 0).map(({ name }) => name));
  const namesakes = $derived(people.filter(({ hasNamesake }) => hasNamesake).length);
  const some = (names: readonly string[]) =>
    formatList(names.length > SHOWN ? [...names.slice(0, SHOWN), t.others(names.length - SHOWN)] : names);
</script>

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
    <Button variant="primary" size="large" icon="check" busy={step.busy} onclick={onstore}>
      {toStore > 0 ? t.store(toStore) : t.nothingToStore}
    </Button>
  </div>
  {#if newGroups.length > 0}<p><b>{t.newGroups}</b> {some(newGroups)}</p>{/if}
  {#if staff.length > 0}<Notice tone="warning" icon="shield">
      {t.staff(some(staff))}
      {#if people.some(({ status, staffRoles }) => status === 'CHANGED' && staffRoles.length > 0)}{t.signInEnds}{/if}
    </Notice>{/if}
  {#if namesakes > 0}<Notice>{t.namesakes(namesakes)}</Notice>{/if}
  <CommonGroup {...step} />
</Panel>

<style>
  dl {
    --gap: var(--space-2) var(--space-5);
  }

  dd {
    font: 700 var(--text-xl) / 1.2 var(--font-display);
  }
</style>
