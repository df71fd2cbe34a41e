<script lang="ts">
  import { formatDuration } from '../../i18n/index.ts';
  import Select from '../../ui/fields/Select.svelte';
  import TextField from '../../ui/fields/TextField.svelte';
  import { t } from './start.messages.ts';

  const USUAL = [15, 30, 60, 120];

  let { seconds = $bindable() }: { seconds: number | null } = $props();
  let custom = $state(seconds !== null && !USUAL.includes(seconds));

  const options = $derived([
    { value: null, label: t.noClock },
    ...USUAL.map((value) => ({ value, label: formatDuration(value) })),
    { value: 'custom' as const, label: t.otherTime },
  ]);

  function choose(choice: number | null | 'custom') {
    custom = choice === 'custom';
    seconds = choice === 'custom' ? (seconds ?? 45) : choice;
  }
</script>

<Select
  label={t.clock}
  hint={seconds ? t.clockHint : undefined}
  {options}
  bind:value={() => (custom ? 'custom' : seconds), choose}
/>
{#if custom}<TextField
    label={t.seconds}
    type="number"
    min={5}
    max={3600}
    required
    bind:value={seconds}
  />{/if}
