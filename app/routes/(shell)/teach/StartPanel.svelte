<script lang="ts">
  import { entryFor, games } from '$lib/games/registry.ts';
  import RulesButton from '$lib/games/rules/RulesButton.svelte';
  import StartGame from '$lib/games/starting/StartGame.svelte';
  import Panel from '$lib/ui/Panel.svelte';
  import Tabs from '$lib/ui/Tabs.svelte';
  import { urlChoice } from '$lib/ui/url-choices.svelte.ts';
  import { t } from './teach.messages.ts';

  const offered = games.filter(({ startForm }) => startForm);
  const tab = urlChoice('game', () => offered.map(({ kind }) => kind));
  const chosen = $derived(tab.current ?? offered[0]?.kind ?? '');
  const tabs = $derived(offered.map(({ kind, name }) => ({ value: kind, label: name() })));
</script>

<Panel title={t.start}>
  {#snippet actions()}<RulesButton entry={entryFor({ kind: chosen })} />{/snippet}
  <Tabs label={t.game} {tabs} bind:value={() => chosen, (kind) => (tab.current = kind)}>
    {#snippet children(kind)}
      <StartGame {kind} />
    {/snippet}
  </Tabs>
</Panel>
