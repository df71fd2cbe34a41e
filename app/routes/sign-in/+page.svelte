<script lang="ts">
  import { goto } from '$app/navigation';
  import { page } from '$app/state';
  import { graphql, mutation, session } from '$lib/api/index.ts';
  import { t as join } from '$lib/lessons/join.messages.ts';
  import { t } from '$lib/shell/account/account.messages.ts';
  import { t as card } from '$lib/shell/account/card.messages.ts';
  import { t as oidc } from '$lib/shell/account/oidc.messages.ts';
  import OidcButton from '$lib/shell/account/OidcButton.svelte';
  import OidcRefusal from '$lib/shell/account/OidcRefusal.svelte';
  import { t as demo } from '$lib/shell/demo/demo.ts';
  import Doorway from '$lib/shell/Doorway.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Form from '$lib/ui/fields/Form.svelte';
  import Notice from '$lib/ui/states/Notice.svelte';
  import TextField from '$lib/ui/fields/TextField.svelte';
  import { untrack } from 'svelte';
  import DemoRoles from './DemoRoles.svelte';

  const signIn = mutation(
    graphql(`
      mutation SignIn($username: String!, $password: String!) {
        signIn(username: $username, password: $password) {
          user {
            id
          }
        }
      }
    `),
    { inline: true },
  );
  let username = $state('');
  let password = $state('');
  const next = $derived(page.url.searchParams.get('next'));
  const onward = $derived(next ? `?${new URLSearchParams({ next })}` : '');
  const signedIn = $derived(!!session.user);

  async function submit() {
    if (await signIn.run({ username, password })) await session.refresh();
  }

  function goOn() {
    // goto refuses an address of another origin.
    goto(next ?? '/', { replaceState: true }).catch(() => goto('/', { replaceState: true }));
  }

  $effect(() => {
    if (signedIn) untrack(goOn);
  });
</script>

<Doorway title={session.server?.demo ? demo.title : t.signIn}>
  {#if session.server?.needsSetup}
    <Notice>{t.needsSetup}</Notice>
  {:else}
    {#if session.ended}<Notice tone="warning">{t.ended}</Notice>{/if}
    <OidcRefusal />
    {#if session.server?.demo}
      <DemoRoles />
      <details><summary class="small muted">{t.signIn}</summary>{@render form()}</details>
    {:else}
      {#if session.oidc}
        <OidcButton {next} invitation={page.url.searchParams.get('invitation')} />
        <p class="or small muted">{oidc.or}</p>
      {/if}
      {@render form()}
      <Button icon="key" href="/card{onward}">{card.withCard}</Button>
      {#if !next}<Button icon="phone" href="/join">{join.title}</Button>{/if}
    {/if}
  {/if}
</Doorway>

{#snippet form()}
  <Form submit={t.signIn} action={signIn} onsubmit={submit}>
    <TextField
      label={t.username}
      autocomplete="username"
      autocapitalize="none"
      spellcheck="false"
      required
      bind:value={username}
    />
    <TextField
      label={t.password}
      hint={t.forgot}
      type="password"
      autocomplete="current-password"
      required
      bind:value={password}
    />
  </Form>
{/snippet}

<style>
  .or {
    display: grid;
    grid-template-columns: 1fr auto 1fr;
    gap: var(--space-3);
    align-items: center;
  }

  .or::before,
  .or::after {
    border-top: 1px solid var(--line);
    content: '';
  }
</style>
