<!-- @component The editor for a strategy that is handed in after its tournament has closed. -->
<script lang="ts">
  import { graphql, mutation } from '../../api/index.ts';
  import type { Line } from '../../strategies/lines.ts';
  import StrategyEditor from '../../strategies/StrategyEditor.svelte';
  import Button from '../../ui/Button.svelte';
  import { announce } from '../../ui/overlays/announcer.svelte.ts';
  import type { Terms } from '../documents.ts';
  import { t } from './work.messages.ts';

  let { terms }: { terms: Terms } = $props();
  const id = $derived(terms.tournamentId ?? '');
  const entering = mutation(
    graphql(`
      mutation EnterLate($id: ID!, $strategy: [StrategyLineInput!]!) {
        tournamentEnter(tournamentId: $id, strategy: $strategy) {
          id
        }
      }
    `),
  );

  async function handIn(strategy: Line[]) {
    if (await entering.run({ id, strategy })) announce(t.entered);
  }
</script>

<StrategyEditor setup={terms.setup} draftKey={id} initial={null}>
  {#snippet actions({ lines, valid })}
    <Button
      variant="primary"
      size="large"
      disabled={!valid}
      busy={entering.pending}
      onclick={() => handIn(lines)}
    >
      {t.handIn}
    </Button>
  {/snippet}
</StrategyEditor>
