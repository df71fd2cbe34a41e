<script lang="ts">
  import { graphql, live } from '$lib/api/index.ts';
  import type { JoinAddress } from '$lib/lessons/address.svelte.ts';
  import type { Lesson } from '$lib/lessons/documents.ts';
  import { nameOf } from '$lib/games/names.ts';
  import JoinCode from '$lib/lessons/JoinCode.svelte';
  import { t as running } from '$lib/lessons/running.messages.ts';
  import { sound } from '$lib/ui/sound/sound.svelte.ts';
  import { t } from './projector.messages.ts';

  let {
    lesson,
    code,
    address,
    names,
  }: { lesson: Lesson; code: string; address: JoinAddress; names: boolean } = $props();
  const feed = live(
    graphql(`
      subscription Newcomers($id: ID!) {
        lesson(id: $id) {
          monitor {
            newcomers(first: 12) {
              id
              name
            }
          }
        }
      }
    `),
    () => (names ? { id: lesson.id } : null),
  );
  const joined = $derived(lesson.participantCount);

  $effect(() => {
    if (joined > 0) sound.play('pop');
  });
</script>

<div class="lobby">
  <JoinCode origin={address.origin} {code} wide />
  {#if lesson.locked || address.unreachable}<p class="warning">
      {lesson.locked ? running.locked : running.unreachable}
    </p>{/if}
  <div class="arrivals">
    <b class="number">{t.joined(lesson.participantCount)}</b>
    {#each feed.data?.lesson.monitor?.newcomers ?? [] as person (person.id)}<bdi>{nameOf(person)}</bdi>{/each}
  </div>
</div>

<style>
  .lobby {
    --qr: min(62vh, max(38vw, 16rem));
    --address: 1.35em;
    --code: 4.8em;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.7em;
  }

  .warning {
    color: var(--warning);
    font-size: 0.7em;
    text-align: center;
  }

  /* One line: the newest push the others out of sight. */
  .arrivals {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5em;
    align-items: center;
    justify-content: center;
    height: 1.6em;
    overflow: hidden;
  }

  b {
    margin-right: 0.4em;
    line-height: 1.6;
  }

  bdi {
    max-width: 14em;
    padding: 0.15em 0.7em;
    overflow: hidden;
    border-radius: 1em;
    background: var(--sunken);
    font-size: 0.75em;
    text-overflow: ellipsis;
    white-space: nowrap;
    animation: arrive 0.5s var(--ease);
  }

  @keyframes arrive {
    from {
      opacity: 0;
      transform: scale(0.7);
    }
  }
</style>
