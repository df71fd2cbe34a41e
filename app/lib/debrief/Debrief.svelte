<!-- @component A lesson's ended rounds, beginning with `roundId`. Key it by that id. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { resource } from '../api/query.svelte.ts';
  import Loaded from '../ui/states/Loaded.svelte';
  import { setUrlParams, urlParam } from '../ui/url-state.ts';
  import { t } from './debrief.messages.ts';
  import Deck from './Deck.svelte';
  import { readDebriefs } from './documents.ts';
  import RoundPicker from './RoundPicker.svelte';
  import { endedRounds } from './rounds.svelte.ts';

  interface Props {
    lessonId: string;
    roundId: string;
    names?: boolean;
    /** It fills its parent's height, and the arrow keys turn its pages. */
    projected?: boolean;
  }

  let { lessonId, roundId, names = true, projected = false }: Props = $props();
  const rounds = endedRounds(() => lessonId);

  // What the address kept from before this round ended is stale.
  const kept = (name: string) => untrack(() => urlParam('debrief') === roundId && urlParam(name)) || '';
  let chosen = $state(kept('round') || untrack(() => roundId));
  let beside = $state(kept('beside'));
  let topic = $state(kept('topic'));
  const keep = () =>
    setUrlParams({ debrief: roundId, round: chosen === roundId ? '' : chosen, beside, topic });

  const others = $derived(rounds.options.filter(({ value }) => value !== chosen));
  const compared = $derived(beside === chosen ? '' : beside);
  // Ids rise with time, so the earlier round is on the left.
  const debriefs = resource(() => [chosen, compared].filter(Boolean).sort(), readDebriefs);
</script>

{#snippet pickers()}
  {#if rounds.options.length > 1}
    <div class="row">
      <RoundPicker
        label={t.round}
        options={rounds.options}
        bind:value={() => chosen, (id) => ((chosen = id), keep())}
      />
      <RoundPicker
        label={t.beside}
        options={[
          { value: '', label: t.alone },
          ...others.map(({ value, label }) => ({ value, label: t.against(label) })),
        ]}
        bind:value={() => compared, (id) => ((beside = id), keep())}
      />
    </div>
  {/if}
{/snippet}

<Loaded from={debriefs}>
  {#snippet children(shown)}<Deck
      {shown}
      {names}
      {projected}
      {pickers}
      bind:chosen={() => topic, (name) => ((topic = name), keep())}
    />{/snippet}
</Loaded>
