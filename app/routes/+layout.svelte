<script lang="ts">
  import '$lib/styles/base.css';
  import { connection, session } from '$lib/api/index.ts';
  import { hurry } from '$lib/api/live/socket.svelte.ts';
  import { language } from '$lib/i18n/index.ts';
  import SessionFeed from '$lib/shell/SessionFeed.svelte';
  import { theme } from '$lib/shell/theme.svelte.ts';
  import { keepFocus } from '$lib/ui/overlays/focus.ts';
  import Loading from '$lib/ui/states/Loading.svelte';
  import Overlays from '$lib/ui/overlays/Overlays.svelte';
  import Refused from '$lib/ui/states/Refused.svelte';

  let { children } = $props();
  const userId = $derived(session.user?.id);
  keepFocus();

  // While the socket was away the session may have ended, or the device's clock been set.
  $effect(() => {
    void [connection.recoveries, connection.dismissals];
    session.refresh();
  });

  $effect(() => {
    document.documentElement.lang = language.current;
    document.documentElement.dataset.theme = theme.current;
  });

  function wake() {
    if (document.hidden) return;
    hurry();
    session.refresh();
  }
</script>

<svelte:window ononline={wake} />
<svelte:document onvisibilitychange={wake} />

{#if userId}
  {#key userId}<SessionFeed />{/key}
{/if}

{#if session.server}
  {@render children()}
{:else if session.error}
  <main><Refused error={session.error} retry={() => session.refresh()} /></main>
{:else}
  <Loading />
{/if}

<Overlays />
