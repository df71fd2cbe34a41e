<!-- @component The game, its house rules and the closing time. -->
<script lang="ts">
  import { entryFor } from '../games/registry.ts';
  import HouseRules from '../games/rules/HouseRules.svelte';
  import RulesButton from '../games/rules/RulesButton.svelte';
  import { formatDate } from '../i18n/index.ts';
  import Badge from '../ui/Badge.svelte';
  import type { Tournament } from './documents.ts';
  import { t } from './tournaments.messages.ts';

  let { tournament }: { tournament: Tournament } = $props();
  const { setup, closesAt, status } = $derived(tournament);
</script>

<div class="row">
  <b>{entryFor(setup).name()}</b>
  <HouseRules {setup} />
  <RulesButton entry={entryFor(setup)} {setup} />
  {#if tournament.isHomework}<Badge icon="book">{t.homework}</Badge>{/if}
  {#if closesAt && status === 'OPEN'}<Badge tone="warning" icon="clock">
      {t.closes(formatDate(closesAt))}
    </Badge>{/if}
</div>
