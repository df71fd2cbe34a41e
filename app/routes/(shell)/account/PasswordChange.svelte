<script lang="ts">
  import { graphql, mutation } from '$lib/api/index.ts';
  import { t } from '$lib/shell/account/account.messages.ts';
  import NewPassword from '$lib/shell/account/NewPassword.svelte';
  import Form from '$lib/ui/fields/Form.svelte';
  import Panel from '$lib/ui/Panel.svelte';
  import TextField from '$lib/ui/fields/TextField.svelte';
  import { toast } from '$lib/ui/overlays/toasts.svelte.ts';
  import { t as card } from './sessions.messages.ts';

  let { hasCard, onchange }: { hasCard: boolean; onchange(): void } = $props();
  const title = $derived(hasCard ? card.setPassword : t.changePassword);
  const change = mutation(
    graphql(`
      mutation PasswordChange($current: String!, $new: String!) {
        passwordChange(current: $current, new: $new)
      }
    `),
    { inline: true },
  );
  let passwords = $state({ current: '', new: '' });

  async function submit() {
    if (!(await change.run(passwords))) return;
    passwords = { current: '', new: '' };
    toast(t.changed);
    onchange();
  }
</script>

<Panel {title}>
  <Form submit={title} action={change} onsubmit={submit}>
    {#if hasCard}<p class="small muted">{card.cardWarning}</p>{:else}
      <TextField
        label={t.current}
        type="password"
        autocomplete="current-password"
        required
        bind:value={passwords.current}
      />
    {/if}
    <NewPassword label={t.new} bind:value={passwords.new} />
  </Form>
</Panel>
