<!-- @component A time in this device's zone. `value` is an instant, or null while what is typed names none. -->
<script lang="ts">
  import Choice from '../../ui/fields/Choice.svelte';
  import TextField from '../../ui/fields/TextField.svelte';
  import { formatMoment } from './format.ts';
  import { instantsAt, localText } from './local.ts';
  import { t } from './times.messages.ts';

  let {
    label,
    error,
    value = $bindable(),
  }: { label: string; error?: string; value: string | null } = $props();

  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone.replaceAll('_', ' ');
  let text = $state(value ? localText(Date.parse(value)) : '');
  const instants = $derived(instantsAt(text).map((instant) => new Date(instant).toISOString()));
  const skipped = $derived(!Number.isNaN(Date.parse(`${text}Z`)) && instants.length === 0);

  function type(typed: string) {
    text = typed;
    value = instants.at(-1) ?? null;
  }
</script>

<div class="stack">
  <TextField
    {label}
    type="datetime-local"
    max="9999-12-31T23:59"
    required
    hint={value ? t.inZone(formatMoment(value), zone) : undefined}
    error={skipped ? t.skipped : error}
    bind:value={() => text, type}
  />
  {#if instants.length > 1}
    <Choice
      label={t.repeated}
      options={instants.map((instant, place) => ({
        value: instant,
        label: place === 0 ? t.firstTime : t.secondTime,
        hint: formatMoment(instant),
      }))}
      bind:value={
        () => instants.findLast((instant) => instant <= (value ?? '')) ?? '', (chosen) => (value = chosen)
      }
    />
  {/if}
</div>
