<script lang="ts">
  import { goto } from '$app/navigation';
  import { mutation } from '$lib/api/index.ts';
  import { t } from '$lib/lessons/join.messages.ts';
  import Doorway from '$lib/shell/Doorway.svelte';
  import Form from '$lib/ui/fields/Form.svelte';
  import TextField from '$lib/ui/fields/TextField.svelte';
  import { DoorQuery, isPass, withoutSpaces } from './door.ts';

  const knock = mutation(DoorQuery, { inline: true });
  let typed = $state('');

  // A typing mistake is shown here, where it can be put right.
  async function submit() {
    const code = withoutSpaces(typed);
    if (isPass(code) || (await knock.run({ code }))) await goto(`/join/${encodeURIComponent(code)}`);
  }
</script>

<Doorway title={t.title}>
  <Form submit={t.goOn} action={knock} onsubmit={submit}>
    <TextField
      label={t.code}
      hint={t.codeHint}
      autocomplete="off"
      autocapitalize="characters"
      spellcheck="false"
      enterkeyhint="go"
      required
      bind:value={typed}
    />
  </Form>
</Doorway>
