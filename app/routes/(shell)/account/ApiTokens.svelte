<script lang="ts">
  import { graphql, mutation, query } from '$lib/api/index.ts';
  import NewToken from '$lib/shell/account/NewToken.svelte';
  import { t as token } from '$lib/shell/account/token.messages.ts';
  import Button from '$lib/ui/Button.svelte';
  import Choice from '$lib/ui/fields/Choice.svelte';
  import Dialog from '$lib/ui/overlays/Dialog.svelte';
  import Form from '$lib/ui/fields/Form.svelte';
  import Select from '$lib/ui/fields/Select.svelte';
  import Panel from '$lib/ui/Panel.svelte';
  import TextField from '$lib/ui/fields/TextField.svelte';
  import SessionList from './SessionList.svelte';
  import { t } from './sessions.messages.ts';
  import { TokensQuery } from './sessions.ts';

  const tokens = query(TokensQuery);
  const create = mutation(
    graphql(`
      mutation CreateToken($name: String!, $readOnly: Boolean, $courseId: ID) {
        apiTokenCreate(name: $name, readOnly: $readOnly, courseId: $courseId) {
          token
        }
      }
    `),
    { inline: true },
  );
  let open = $state(false);
  let name = $state('');
  let readOnly = $state(true);
  let courseId = $state<string | null>(null);
  const courses = $derived(tokens.data?.myCourses.filter(({ canTeach }) => canTeach) ?? []);
  let secret = $state<string>();

  async function submit() {
    secret = (await create.run({ name, readOnly, courseId }))?.apiTokenCreate.token;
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
    <SessionList sessions={tokens.data.myApiTokens.nodes} {courses} onchange={tokens.refresh} />
  {/if}
</Panel>

<Dialog bind:open title={t.newToken} onclose={forget}>
  {#if secret}
    <NewToken token={secret} />
  {:else}
    <Form submit={token.create} action={create} onsubmit={submit}>
      <TextField label={t.purpose} required maxlength={80} autocomplete="off" bind:value={name} />
      {#if courses.length > 0}
        <Select
          label={t.reach}
          hint={courseId ? t.courseHint : undefined}
          options={[
            { value: null, label: t.everything },
            ...courses.map(({ id, title }) => ({ value: id, label: title })),
          ]}
          bind:value={courseId}
        />
      {/if}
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
