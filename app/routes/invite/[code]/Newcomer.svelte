<!-- @component The ways into a course for someone who is signed out, or only a guest. -->
<script lang="ts">
  import { page } from '$app/state';
  import { goto } from '$app/navigation';
  import { asRefusal, graphql, mutation, session } from '$lib/api/index.ts';
  import { t as account } from '$lib/shell/account/account.messages.ts';
  import NewPassword from '$lib/shell/account/NewPassword.svelte';
  import OidcButton from '$lib/shell/account/OidcButton.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Form from '$lib/ui/fields/Form.svelte';
  import TextField from '$lib/ui/fields/TextField.svelte';
  import { toast } from '$lib/ui/overlays/toasts.svelte.ts';
  import Notice from '$lib/ui/states/Notice.svelte';
  import { t } from './invite.messages.ts';

  let { code }: { code: string } = $props();
  const signUp = mutation(
    graphql(`
      mutation SignUp($code: String!, $input: CourseSignUpInput!) {
        courseSignUp(code: $code, input: $input) {
          user {
            id
          }
        }
      }
    `),
    { inline: true },
  );
  const input = $state({ name: '', username: '', password: '' });
  const next = $derived(page.url.pathname);

  async function submit() {
    // An answer that was cut short may still have set the cookie.
    if ((await signUp.run({ code, input })) || signUp.error?.outcomeUnknown) await session.refresh();
  }

  async function signIn() {
    try {
      // The sign-in page would send a guest straight back.
      if (session.user) await session.signOut();
      await goto(`/sign-in?${new URLSearchParams({ next, invitation: code })}`);
    } catch (error) {
      toast(asRefusal(error).text, 'danger');
    }
  }
</script>

{#if session.user}<Notice tone="warning">{t.guest(session.user.name)}</Notice>{/if}
<OidcButton {next} invitation={code} />
<Button icon="key" onclick={signIn}>{t.haveAccount}</Button>
<h2>{session.oidc ? t.noUniversityAccount : t.newHere}</h2>
<Form submit={t.signUp} action={signUp} onsubmit={submit}>
  <TextField label={account.name} hint={t.nameHint} autocomplete="name" required bind:value={input.name} />
  <TextField
    label={account.username}
    hint={t.usernameHint}
    autocomplete="username"
    autocapitalize="none"
    spellcheck="false"
    required
    bind:value={input.username}
  />
  <NewPassword label={account.password} bind:value={input.password} />
</Form>
