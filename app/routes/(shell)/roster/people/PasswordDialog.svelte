<script lang="ts">
  import { graphql, mutation } from '$lib/api/index.ts';
  import Dialog from '$lib/ui/overlays/Dialog.svelte';
  import Form from '$lib/ui/fields/Form.svelte';
  import TextField from '$lib/ui/fields/TextField.svelte';
  import { toast } from '$lib/ui/overlays/toasts.svelte.ts';
  import { t as cardTexts } from '../cards/cards.messages.ts';
  import type { Listed } from './documents.ts';
  import { t } from '../roster.messages.ts';

  let { person, onclose }: { person: Listed; onclose(): void } = $props();
  let open = $state(true);
  let password = $state('');
  const reset = mutation(
    graphql(`
      mutation ResetPassword($userId: ID!, $password: String!) {
        passwordReset(userId: $userId, password: $password)
      }
    `),
    { inline: true },
  );

  async function save() {
    if (!(await reset.run({ userId: person.id, password }))) return;
    toast(t.passwordSet(person.name));
    open = false;
  }
</script>

<Dialog bind:open title={person.name} {onclose}>
  <Form submit={t.setPassword} action={reset} onsubmit={save}>
    <TextField
      label={t.password}
      hint={cardTexts.replaceBody}
      autocomplete="off"
      required
      minlength={8}
      bind:value={password}
    />
  </Form>
</Dialog>
