<script lang="ts">
  import { graphql } from '$lib/api/index.ts';
  import CopyButton from '$lib/ui/sharing/CopyButton.svelte';
  import Loaded from '$lib/ui/states/Loaded.svelte';
  import Notice from '$lib/ui/states/Notice.svelte';
  import { seenCommitment } from '../table/commitments.ts';
  import type { GameFields } from '../fields.ts';
  import { t } from './draws.messages.ts';
  import { commitmentOf, drawOf } from './draws.ts';
  import { wholeHistory } from './history.svelte.ts';

  let { game }: { game: GameFields } = $props();

  const history = wholeHistory(
    graphql(`
      query Draws($id: ID!, $after: String) {
        game(id: $id) {
          history(first: 100, after: $after) {
            nodes {
              drawn
            }
            pageInfo {
              hasNextPage
              endCursor
            }
          }
        }
      }
    `),
    () => game.id,
  );
  const seed = $derived(game.fairness?.seed ?? '');
  const seen = $derived(seenCommitment(game.id));
  const commitment = $derived(seen ?? game.fairness?.commitment);
</script>

<p>{t.intro}</p>
<Loaded from={history}>
  {#snippet children(steps)}
    {const played = $derived(steps.flatMap(({ drawn }) => drawn ?? []))}
    {const computed = $derived(played.map((_, n) => drawOf(seed, n, game.fairness?.faces ?? [])))}
    {const wrong = $derived(played.findIndex((face, n) => face !== computed[n]))}
    {#if commitmentOf(seed) !== commitment}
      <Notice tone="danger">{t.seedDiffers}</Notice>
    {:else}
      <Notice tone={seen ? 'accent' : 'warning'}>{seen ? t.seedMatches : t.seedUnwitnessed}</Notice>
    {/if}
    {#if wrong >= 0}
      <Notice tone="danger">{t.drawDiffers(wrong + 1)}</Notice>
    {:else}
      <Notice tone={played.length ? 'accent' : 'neutral'}>
        {played.length ? t.drawsMatch(played.length) : t.noDraws}
      </Notice>
    {/if}
    <dl class="small">
      <dt>{t.commitment}</dt>
      <dd><code>{commitment}</code></dd>
      <dt>{t.seed}</dt>
      <dd><code>{seed}</code></dd>
      {#if played.length}
        <dt>{t.computed}</dt>
        <dd><code>{computed.join(' ')}</code></dd>
      {/if}
    </dl>
    <div><CopyButton text={seed} label={t.copySeed} /></div>
  {/snippet}
</Loaded>

<style>
  dt {
    margin-top: var(--space-2);
    font-weight: 600;
  }
</style>
