<!-- @component Shows its content to whoever is signed in, and sends anyone else to sign in and come back. -->
<script lang="ts">
  import { goto } from '$app/navigation';
  import { page } from '$app/state';
  import { type Snippet, untrack } from 'svelte';
  import { session } from '../api/index.ts';

  let { children }: { children: Snippet } = $props();
  const userId = $derived(session.user?.id);
  // Whoever signs in after a sign-out may be someone else, with no use for this page.
  const arrivedSignedOut = !session.user;

  $effect(() => {
    if (userId) return;
    const { pathname, search } = untrack(() => page.url);
    const next = arrivedSignedOut && pathname !== '/' ? `?next=${encodeURIComponent(pathname + search)}` : '';
    goto(`/sign-in${next}`, { replaceState: true });
  });
</script>

{#if userId}
  {#key userId}{@render children()}{/key}
{/if}
