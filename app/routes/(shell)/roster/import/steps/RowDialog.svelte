<!-- @component Corrects a row's name, and who it is. -->
<script lang="ts">
  import Button from '$lib/ui/Button.svelte';
  import Choice from '$lib/ui/fields/Choice.svelte';
  import Form from '$lib/ui/fields/Form.svelte';
  import TextField from '$lib/ui/fields/TextField.svelte';
  import Dialog from '$lib/ui/overlays/Dialog.svelte';
  import { t as roster } from '../../roster.messages.ts';
  import { t } from '../import.messages.ts';
  import { type Problem, type StepProps, withRows } from '../import.ts';
  import { t as whoTexts } from './who.messages.ts';
  import { asCorrection, NEW, whoOptions } from './who.ts';

  interface Props extends StepProps {
    row: { key: string; name: string; candidates?: Problem['candidates'] };
    onclose(): void;
  }

  let { row, corrections, oncorrect, onclose }: Props = $props();
  let open = $state(true);
  let name = $derived(row.name);
  let who = $state(NEW);
  const isAnswered = $derived(corrections.rows?.some(({ key, personId }) => key === row.key && personId));

  function apply(change: object) {
    oncorrect(withRows(corrections, { key: row.key, ...change }));
    open = false;
  }
</script>

<Dialog bind:open title={t.correctName} {onclose}>
  <Form submit={t.apply} onsubmit={() => apply({ name, ...(who !== NEW && asCorrection(row.key, who)) })}>
    <TextField label={roster.name} autocomplete="off" required maxlength={200} bind:value={name} />
    {#if row.candidates?.length}
      <Choice label={whoTexts.who} options={whoOptions(name, row.candidates)} bind:value={who} />
    {:else if isAnswered}
      <Button onclick={() => apply({ personId: null })}>{whoTexts.askAgain}</Button>
    {/if}
  </Form>
</Dialog>
