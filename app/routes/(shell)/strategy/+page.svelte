<script lang="ts">
  import { games } from '$lib/games/registry.ts';
  import WithKind from '$lib/games/rules/WithKind.svelte';
  import { t } from '$lib/perfect-play/explorer/explorer.messages.ts';
  import { t as strategies } from '$lib/strategies/strategies.messages.ts';
  import Button from '$lib/ui/Button.svelte';
  import Page from '$lib/ui/Page.svelte';
  import Tabs from '$lib/ui/Tabs.svelte';
  import { urlChoice } from '$lib/ui/url-choices.svelte.ts';
  import GameStrategy from './GameStrategy.svelte';

  const charted = games.filter(({ strategy }) => strategy);
  const tab = urlChoice('game', () => charted.map(({ kind }) => kind));
  const chosen = $derived(tab.current ?? charted[0]?.kind ?? '');
  const tabs = $derived(charted.map(({ kind, name }) => ({ value: kind, label: name() })));
</script>

<Page title={t.title} lead={t.lead}>
  {#snippet actions()}<Button icon="edit" href="/strategies/write?game={chosen}">
      {strategies.title}
    </Button>{/snippet}
  <Tabs label={t.game} {tabs} bind:value={() => chosen, (kind) => (tab.current = kind)}>
    {#snippet children(kind)}
      <WithKind {kind}>{#snippet children(game)}<GameStrategy {game} />{/snippet}</WithKind>
    {/snippet}
  </Tabs>
</Page>
