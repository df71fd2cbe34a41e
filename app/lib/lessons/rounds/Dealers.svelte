<!-- @component Names a round's dealers, and warns of the work ahead of them. -->
<script lang="ts">
  import { graphql, query } from '../../api/index.ts';
  import Checkbox from '../../ui/fields/Checkbox.svelte';
  import Loaded from '../../ui/states/Loaded.svelte';
  import Notice from '../../ui/states/Notice.svelte';
  import { t } from '../running.messages.ts';

  let { cards, chosen = $bindable() }: { cards: number; chosen: string[] } = $props();
  const dealers = query(
    graphql(`
      query Dealers {
        users(role: DEALER) {
          nodes {
            id
            name
          }
        }
      }
    `),
  );

  function choose(id: string, deals: boolean | null | undefined) {
    chosen = deals ? [...chosen, id] : chosen.filter((other) => other !== id);
  }
</script>

<Loaded from={dealers}>
  {#snippet children({ users: { nodes } })}
    {#if nodes.length === 0}
      <Notice tone="warning">{t.noDealers}</Notice>
    {:else}
      <fieldset>
        <legend><b>{t.dealers}</b></legend>
        <div class="row">
          {#each nodes as { id, name } (id)}
            <Checkbox label={name} bind:checked={() => chosen.includes(id), (deals) => choose(id, deals)} />
          {/each}
        </div>
      </fieldset>
      <Notice tone="warning">
        {t.cardsAhead(cards, Math.ceil(cards / (chosen.length || nodes.length)))}
      </Notice>
    {/if}
  {/snippet}
</Loaded>
