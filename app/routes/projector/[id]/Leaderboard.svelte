<!-- @component With names, the first eight, but never whoever is last. Without, how many people have each number of wins. -->
<script lang="ts">
  import { graphql, live } from '$lib/api/index.ts';
  import { nameOf } from '$lib/games/names.ts';
  import { t as rounds } from '$lib/lessons/rounds/rounds.messages.ts';
  import { flip } from 'svelte/animate';
  import { prefersReducedMotion } from 'svelte/motion';
  import { t } from './projector.messages.ts';

  const LINES = 8;

  let { lessonId, names, wholeLesson }: { lessonId: string; names: boolean; wholeLesson: boolean } = $props();
  const feed = live(
    graphql(`
      subscription Leaderboard($id: ID!, $first: Int!, $wholeLesson: Boolean!) {
        lesson(id: $id) {
          monitor {
            mixesRules
            leaderboard(first: $first, wholeLesson: $wholeLesson) {
              rank
              id
              name
              wins
            }
            winCounts(wholeLesson: $wholeLesson) {
              wins
              participants
            }
          }
        }
      }
    `),
    () => ({ id: lessonId, first: names ? LINES : 0, wholeLesson }),
  );
  const lines = $derived.by(() => {
    const { leaderboard = [], winCounts = [] } = feed.data?.lesson.monitor ?? {};
    const fewest = winCounts.length > 1 ? (winCounts.at(-1)?.wins ?? 0) : 0;
    if (names)
      return leaderboard
        .filter(({ wins }) => wins > fewest)
        .map(({ id, rank, name, wins }) => ({
          id,
          rank,
          label: nameOf({ name }),
          size: wins,
          figure: rounds.wins(wins),
        }));
    return winCounts.slice(0, LINES).map(({ wins, participants: size }) => ({
      id: wins,
      rank: null,
      label: rounds.wins(wins),
      size,
      figure: rounds.people(size),
    }));
  });
  const largest = $derived(Math.max(1, ...lines.map(({ size }) => size)));
</script>

<section aria-label={t.leaderboard}>
  {#if feed.data && lines.length === 0}<p class="muted">{t.noResults}</p>{/if}
  {#if wholeLesson && lines.length > 0}
    <p class="muted span">{rounds.winsOfLesson(!!feed.data?.lesson.monitor?.mixesRules)}</p>
  {/if}
  <ol class="plain number">
    {#each lines as { id, rank, label, size, figure } (id)}
      <li
        style:--share="{(100 * size) / largest}%"
        animate:flip={{ duration: prefersReducedMotion.current ? 0 : 350 }}
      >
        {#if rank}<span class="rank">{rank}</span>{/if}
        <bdi>{label}</bdi>
        <b>{figure}</b>
      </li>
    {/each}
  </ol>
</section>

<style>
  p {
    text-align: center;
  }

  .span {
    font-size: 0.7em;
  }

  li {
    display: flex;
    gap: 0.6em;
    margin-block: 0.2em;
    padding: 0.08em 0.6em;
    border-radius: 0.35em;
    background: linear-gradient(to right, var(--line) var(--share), var(--sunken) 0);
    white-space: nowrap;
  }

  .rank {
    min-width: 1.2em;
    font-weight: 700;
  }

  bdi {
    flex: 1;
    overflow: hidden;
    text-align: left;
    text-overflow: ellipsis;
  }
</style>
