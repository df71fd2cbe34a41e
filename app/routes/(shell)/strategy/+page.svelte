<script lang="ts">
  import { games } from '$lib/games/registry.ts';
  import { t } from '$lib/perfect-play/explorer/explorer.messages.ts';
  import { guideFor } from '$lib/perfect-play/guides.ts';
  import Lazy from '$lib/ui/states/Lazy.svelte';
  import Page from '$lib/ui/Page.svelte';
  import Tabs from '$lib/ui/Tabs.svelte';

  let chosen = $state(games[0]?.typename ?? '');
  const tabs = $derived(games.map(({ typename, name }) => ({ value: typename, label: name() })));
</script>

<Page title={t.title} lead={t.lead}>
  <Tabs label={t.game} {tabs} bind:value={chosen}>
    {#snippet children(typename)}<Lazy load={guideFor(typename).explorer} props={{}} />{/snippet}
  </Tabs>
</Page>
