<script lang="ts">
  import { mutation } from '$lib/api/index.ts';
  import { common } from '$lib/i18n/index.ts';
  import { type JoinAddress, shortened } from '$lib/lessons/address.svelte.ts';
  import { UpdateLesson } from '$lib/lessons/documents.ts';
  import Choice from '$lib/ui/fields/Choice.svelte';
  import Form from '$lib/ui/fields/Form.svelte';
  import TextField from '$lib/ui/fields/TextField.svelte';
  import { t } from './desk.messages.ts';

  let { lessonId, address, onsaved }: { lessonId: string; address: JoinAddress; onsaved: () => void } =
    $props();
  const update = mutation(UpdateLesson, { inline: true });
  let typed = $derived(shortened(address.origin));
  const options = $derived(
    address.candidates.map(({ origin, network }) => ({
      value: shortened(origin),
      label: shortened(origin),
      hint: network,
    })),
  );

  async function submit() {
    if (await update.run({ lessonId, input: { address: typed.trim() || null } })) onsaved();
  }
</script>

<Form submit={common.save} action={update} onsubmit={submit}>
  {#if options.length > 0}<Choice label={t.addressHint} {options} bind:value={typed} />{/if}
  <TextField
    label={t.address}
    placeholder="192.168.1.20:4000"
    inputmode="url"
    autocapitalize="none"
    spellcheck="false"
    bind:value={typed}
  />
</Form>
