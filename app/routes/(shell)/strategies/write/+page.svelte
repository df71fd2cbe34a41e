<script lang="ts">
  import { games } from '$lib/games/registry.ts';
  import WithKind from '$lib/games/rules/WithKind.svelte';
  import { t } from '$lib/strategies/strategies.messages.ts';
  import Page from '$lib/ui/Page.svelte';
  import Tabs from '$lib/ui/Tabs.svelte';
  import { urlChoice } from '$lib/ui/url-choices.svelte.ts';
  import GameEditor from './GameEditor.svelte';

  const writable = games.filter(({ written }) => written);
  const tab = urlChoice('game', () => writable.map(({ kind }) => kind));
  const chosen = $derived(tab.current ?? writable[0]?.kind ?? '');
  const tabs = $derived(writable.map(({ kind, name }) => ({ value: kind, label: name() })));
</script>

<Page title={t.title} lead={t.lead}>
  <Tabs label={t.game} {tabs} bind:value={() => chosen, (kind) => (tab.current = kind)}>
    {#snippet children(kind)}
      <WithKind {kind}>{#snippet children(game)}<GameEditor {game} />{/snippet}</WithKind>
    {/snippet}
  </Tabs>
</Page>
