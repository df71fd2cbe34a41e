<script lang="ts">
  import { goto } from '$app/navigation';
  import { page } from '$app/state';
  import { graphql, mutation, session } from '$lib/api/index.ts';
  import { t } from '$lib/shell/account/account.messages.ts';
  import Doorway from '$lib/shell/Doorway.svelte';
  import NewPassword from '$lib/shell/account/NewPassword.svelte';
  import Form from '$lib/ui/fields/Form.svelte';
  import Notice from '$lib/ui/states/Notice.svelte';
  import TextField from '$lib/ui/fields/TextField.svelte';

  const setUp = mutation(
    graphql(`
      mutation SetUp($input: SetUpInput!) {
        setUp(input: $input) {
          user {
            id
          }
        }
      }
    `),
    { inline: true },
  );
  const account = $state({ name: '', username: '', password: '' });
  // The key is in the fragment, which browsers send to no server and no log.
  const key = $derived(page.url.hash.slice(1));

  async function submit() {
    if (await setUp.run({ input: { ...account, key } })) await session.refresh();
  }

  $effect(() => {
    if (!session.server?.needsSetup) goto('/', { replaceState: true });
  });
</script>

<Doorway title={t.setUp}>
  {#if key}
    <p class="muted">{t.setUpLead}</p>
    <Form submit={t.create} action={setUp} onsubmit={submit}>
      <TextField label={t.name} autocomplete="name" required bind:value={account.name} />
      <TextField
        label={t.username}
        autocomplete="username"
        autocapitalize="none"
        required
        bind:value={account.username}
      />
      <NewPassword label={t.password} bind:value={account.password} />
    </Form>
  {:else}
    <Notice>{t.needsSetup}</Notice>
  {/if}
</Doorway>
