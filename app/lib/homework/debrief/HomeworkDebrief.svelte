<!-- @component The class's debrief, for the room. Names stay off the screen until they are asked for. -->
<script lang="ts">
  import { resource } from '../../api/query.svelte.ts';
  import Deck from '../../debrief/Deck.svelte';
  import { common } from '../../i18n/index.ts';
  import Button from '../../ui/Button.svelte';
  import Checkbox from '../../ui/fields/Checkbox.svelte';
  import Empty from '../../ui/states/Empty.svelte';
  import Loaded from '../../ui/states/Loaded.svelte';
  import { setUrlParams, urlParam } from '../../ui/url-state.ts';
  import { t } from '../class/class.messages.ts';
  import { homeworkPath } from '../words.ts';
  import { readDebrief } from './read.ts';

  let { id }: { id: string } = $props();
  const found = resource(() => id, readDebrief);
  let names = $state(false);
  let topic = $state(urlParam('topic'));
</script>

<svelte:head><title>{t.debrief} · Facedown</title></svelte:head>

{#snippet back()}<Button size="small" icon="left" href={homeworkPath({ id })}>{common.back}</Button>{/snippet}

<main>
  <h1 class="sr-only">{t.debrief}</h1>
  <Loaded from={found}>
    {#snippet children(debrief)}
      {#if debrief.students.length === 0}
        <Empty icon="chart" title={t.noGames}>{@render back()}</Empty>
      {:else}
        <Deck
          shown={[debrief]}
          {names}
          projected
          bind:chosen={() => topic, (chosen) => ((topic = chosen), setUrlParams({ topic }))}
        >
          {#snippet pickers()}
            <div class="row"><Checkbox label={t.names} bind:checked={names} />{@render back()}</div>
          {/snippet}
        </Deck>
      {/if}
    {/snippet}
  </Loaded>
</main>

<style>
  main {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    min-height: 100vh;
    min-height: 100dvh;
    padding: 0.8em min(1.4em, 4vw) var(--space-2);
    font-size: clamp(1rem, min(2.3vw, 4vh), 4rem);
  }
</style>
