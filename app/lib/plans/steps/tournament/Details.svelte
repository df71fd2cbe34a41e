<script lang="ts">
  import { entryFor } from '../../../games/registry.ts';
  import HouseRules from '../../../games/rules/HouseRules.svelte';
  import { setupOf } from '../../../games/rules/kinds.ts';
  import WithKind from '../../../games/rules/WithKind.svelte';
  import type { TournamentSettings } from './step.ts';

  let { settings }: { settings: TournamentSettings } = $props();
</script>

<p class="small muted">{entryFor({ kind: settings.game }).name()}</p>
<WithKind kind={settings.game}>
  {#snippet children(game)}<HouseRules setup={setupOf(game, settings.rules)} named />{/snippet}
</WithKind>
