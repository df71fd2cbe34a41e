<script lang="ts">
  import type { TableProps } from '../definition.ts';
  import type { GameFields } from '../fields.ts';
  import { otherPlayers } from '../outcome.ts';
  import Felt from '../table/Felt.svelte';
  import Status from '../table/Status.svelte';
  import { t } from './unknown.messages.ts';

  let { game, controls, result, beneath }: TableProps<GameFields> = $props();
</script>

<Felt {game}>
  <p><b>{otherPlayers(game)}</b></p>
  <Status {game} live={!!controls} detail={t.unknown} spoken="" />
  {@render result?.()}
</Felt>
{@render beneath?.()}

<style>
  p {
    text-align: center;
  }
</style>
