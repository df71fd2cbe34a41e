<script lang="ts">
  import { graphql, mutation } from '$lib/api/index.ts';
  import { t } from '$lib/shell/account.messages.ts';
  import NewPassword from '$lib/shell/NewPassword.svelte';
  import Form from '$lib/ui/Form.svelte';
  import Panel from '$lib/ui/Panel.svelte';
  import TextField from '$lib/ui/TextField.svelte';
  import { toast } from '$lib/ui/toasts.svelte.ts';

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
  }
</script>

<Panel title={t.changePassword}>
  <Form submit={t.changePassword} action={change} onsubmit={submit}>
    <TextField
      label={t.current}
      type="password"
      autocomplete="current-password"
      required
      bind:value={passwords.current}
    />
    <NewPassword label={t.new} bind:value={passwords.new} />
  </Form>
</Panel>
