<script lang="ts">
  import { page } from '$app/state';
  import { inbox, session } from '$lib/api/index.ts';
  import Header from '$lib/shell/Header.svelte';
  import InboxFeed from '$lib/shell/InboxFeed.svelte';
  import { homePath, mayOpen, sectionAt } from '$lib/shell/nav.ts';
  import { t } from '$lib/shell/shell.messages.ts';
  import SignedIn from '$lib/shell/SignedIn.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Page from '$lib/ui/Page.svelte';
  import Lazy from '$lib/ui/states/Lazy.svelte';

  let { children } = $props();
  const reissue = $derived(session.user?.lastReissue);
  // The home page and the table tell of waiting games themselves.
  const elsewhere = $derived(
    ![homePath(), '/play'].includes(page.url.pathname) && page.route.id !== '/(shell)/game/[id]',
  );
  const timed = $derived(inbox.of('MOVE').find(({ game }) => game.deadline)?.game);
</script>

<SignedIn>
  <InboxFeed />
  <Header />
  {#if session.server?.demo}
    <Lazy quiet load={() => import('$lib/shell/demo/DemoBar.svelte')} props={{}} />
  {/if}
  <main id="content" tabindex="-1">
    {#if reissue && page.url.pathname !== '/account'}
      <Lazy quiet load={() => import('$lib/shell/account/ReissueNotice.svelte')} props={reissue} />
    {/if}
    {#if timed && elsewhere}
      <Lazy quiet load={() => import('$lib/games/lists/WaitingGame.svelte')} props={{ game: timed }} />
    {/if}
    {#if mayOpen(sectionAt(page.url.pathname))}
      {@render children()}
    {:else}
      <Page title={t.notForYou} narrow>
        <div><Button variant="primary" href={homePath()}>{t.home}</Button></div>
      </Page>
    {/if}
  </main>
</SignedIn>

<style>
  main {
    max-width: calc(72rem + 2 * var(--space-3));
    margin-inline: auto;
    padding: clamp(var(--space-3), 3vw, 2rem) var(--space-3) var(--space-6);
  }

  @media print {
    main {
      padding: 0;
    }
  }
</style>
