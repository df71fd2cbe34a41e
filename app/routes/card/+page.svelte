<script lang="ts">
  import { goto } from '$app/navigation';
  import { page } from '$app/state';
  import { graphql, mutation, session } from '$lib/api/index.ts';
  import { t as account } from '$lib/shell/account/account.messages.ts';
  import { t } from '$lib/shell/account/card.messages.ts';
  import Doorway from '$lib/shell/Doorway.svelte';
  import Form from '$lib/ui/fields/Form.svelte';
  import Notice from '$lib/ui/states/Notice.svelte';
  import TextField from '$lib/ui/fields/TextField.svelte';
  import { onMount } from 'svelte';

  const signIn = mutation(
    graphql(`
      mutation SignInWithCode($code: String!) {
        signInWithCode(code: $code) {
          user {
            id
          }
        }
      }
    `),
    { inline: true },
  );
  let code = $state('');

  async function submit() {
    if (!(await signIn.run({ code }))) return;
    await session.refresh();
    // The sign-in page sends on whoever is signed in, to where they were going.
    await goto(`/sign-in${page.url.search}`, { replaceState: true });
  }

  /** A card's QR brings its code after the #. It is taken out of the address, and so out of the Back button's reach. */
  async function takeScannedCode() {
    if (location.hash.length < 2) return;
    code = location.hash.slice(1);
    await goto('/card', { replaceState: true });
    // A link must not swap accounts unasked.
    if (!session.user) await submit();
  }

  onMount(takeScannedCode);
</script>

<svelte:window onhashchange={takeScannedCode} />

<Doorway title={t.withCard}>
  {#if session.user}<Notice>{t.signedInAs(session.user.name)}</Notice>{/if}
  <Form submit={account.signIn} action={signIn} onsubmit={submit}>
    <TextField
      label={t.code}
      hint={t.codeHint}
      placeholder="XXXX-XXXX-XXXX-XXXX"
      autocomplete="off"
      autocapitalize="characters"
      spellcheck="false"
      required
      bind:value={code}
    />
  </Form>
  <a href="/sign-in{page.url.search}">{t.withPassword}</a>
</Doorway>

<style>
  a {
    text-align: center;
  }
</style>
