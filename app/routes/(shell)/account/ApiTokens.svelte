<script lang="ts">
  import { graphql, mutation, query } from '$lib/api/index.ts';
  import Button from '$lib/ui/Button.svelte';
  import Choice from '$lib/ui/fields/Choice.svelte';
  import CopyButton from '$lib/ui/sharing/CopyButton.svelte';
  import Dialog from '$lib/ui/overlays/Dialog.svelte';
  import Form from '$lib/ui/fields/Form.svelte';
  import Notice from '$lib/ui/states/Notice.svelte';
  import Panel from '$lib/ui/Panel.svelte';
  import TextField from '$lib/ui/fields/TextField.svelte';
  import SessionList from './SessionList.svelte';
  import { t } from './sessions.messages.ts';
  import { TokensQuery } from './sessions.ts';

  const tokens = query(TokensQuery);
  const create = mutation(
    graphql(`
      mutation CreateToken($name: String!, $readOnly: Boolean) {
        apiTokenCreate(name: $name, readOnly: $readOnly) {
          token
        }
      }
    `),
    { inline: true },
  );
  let open = $state(false);
  let name = $state('');
  let readOnly = $state(true);
  let secret = $state<string>();

  async function submit() {
    secret = (await create.run({ name, readOnly }))?.apiTokenCreate.token;
    await tokens.refresh();
  }

  function forget() {
    [name, secret] = ['', undefined];
    create.reset();
  }
</script>

<Panel title={t.tokens}>
  {#snippet actions()}<Button size="small" icon="plus" onclick={() => (open = true)}>
      {t.newToken}
    </Button>{/snippet}
  <p class="small muted">{t.tokensLead}</p>
  {#if tokens.data?.myApiTokens.nodes.length}
    <SessionList sessions={tokens.data.myApiTokens.nodes} onchange={tokens.refresh} />
  {/if}
</Panel>

<Dialog bind:open title={t.newToken} onclose={forget}>
  {#if secret}
    <Notice tone="warning">{t.shownOnce}</Notice>
    <code data-testid="token">{secret}</code>
    <div {@attach (row) => row.querySelector('button')?.focus()}><CopyButton text={secret} /></div>
  {:else}
    <Form submit={t.create} action={create} onsubmit={submit}>
      <TextField label={t.purpose} required maxlength={80} autocomplete="off" bind:value={name} />
      <Choice
        label={t.access}
        options={[
          { value: true, label: t.readOnly },
          { value: false, label: t.full },
        ]}
        bind:value={readOnly}
      />
    </Form>
  {/if}
</Dialog>

<style>
  code {
    padding: var(--space-3);
    border-radius: var(--radius);
    background: var(--sunken);
    user-select: all;
  }
</style>
