<script lang="ts">
  import { entryFor, games } from '$lib/games/registry.ts';
  import RulesButton from '$lib/games/rules/RulesButton.svelte';
  import Lazy from '$lib/ui/states/Lazy.svelte';
  import Panel from '$lib/ui/Panel.svelte';
  import Tabs from '$lib/ui/Tabs.svelte';
  import { t } from './teach.messages.ts';

  let chosen = $state(games[0]?.typename ?? '');
  const tabs = $derived(games.map(({ typename, name }) => ({ value: typename, label: name() })));
</script>

<Panel title={t.start}>
  {#snippet actions()}<RulesButton entry={entryFor({ __typename: chosen })} />{/snippet}
  <Tabs label={t.game} {tabs} bind:value={chosen}>
    {#snippet children(__typename)}<Lazy load={entryFor({ __typename }).startForm} props={{}} />{/snippet}
  </Tabs>
</Panel>
