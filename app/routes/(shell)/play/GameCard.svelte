<script lang="ts">
  import { session } from '$lib/api/index.ts';
  import type { GameEntry } from '$lib/games/definition.ts';
  import RulesButton from '$lib/games/RulesButton.svelte';
  import StartButton from '$lib/games/StartButton.svelte';
  import PracticeButton from '$lib/perfect-play/PracticeButton.svelte';
  import Panel from '$lib/ui/Panel.svelte';

  let { entry }: { entry: GameEntry } = $props();
</script>

<Panel title={entry.name()}>
  <p class="small muted">{entry.blurb()}</p>
  <div class="row">
    {#if session.has(...entry.starters)}<StartButton {entry} />{/if}
    {#if session.has('STUDENT', 'TEACHER')}<PracticeButton {entry} />{/if}
    <RulesButton {entry} />
  </div>
</Panel>

<style>
  div {
    --gap: var(--space-2);
    margin-top: auto;
  }
</style>
