<!-- @component Leads to the university's sign-in, if the server has one, and back to `next`. -->
<script lang="ts">
  import { page } from '$app/state';
  import { session } from '$lib/api/index.ts';
  import Button from '$lib/ui/Button.svelte';
  import { t } from './oidc.messages.ts';

  let { next, invitation }: { next?: string | null; invitation?: string | null } = $props();
  // The provider would otherwise send back, unasked, the account that was just refused or signed out.
  const askAgain = $derived(session.leftOnPurpose || page.url.searchParams.has('refused'));
  const search = $derived(
    new URLSearchParams({
      next: next ?? '/',
      ...(invitation && { invitation }),
      ...(askAgain && { prompt: 'login' }),
    }),
  );
</script>

{#if session.oidc}
  <Button variant="primary" icon="shield" href="{session.oidc.startUrl}?{search}" data-sveltekit-reload>
    {session.oidc.name ? t.signInWith(session.oidc.name) : t.signIn}
  </Button>
{/if}
