<script lang="ts">
  import { entryFor, games } from '$lib/games/registry.ts';
  import RulesButton from '$lib/games/rules/RulesButton.svelte';
  import StartGame from '$lib/games/starting/StartGame.svelte';
  import Panel from '$lib/ui/Panel.svelte';
  import Tabs from '$lib/ui/Tabs.svelte';
  import { t } from './teach.messages.ts';

  const offered = games.filter(({ startForm }) => startForm);
  let chosen = $state(offered[0]?.kind ?? '');
  const tabs = $derived(offered.map(({ kind, name }) => ({ value: kind, label: name() })));
</script>

<Panel title={t.start}>
  {#snippet actions()}<RulesButton entry={entryFor({ kind: chosen })} />{/snippet}
  <Tabs label={t.game} {tabs} bind:value={chosen}>
    {#snippet children(kind)}
      <StartGame {kind} />
    {/snippet}
  </Tabs>
</Panel>
