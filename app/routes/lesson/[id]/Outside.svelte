<!-- @component For someone who has no place in the lesson: they were removed, run it, or never joined. -->
<script lang="ts">
  import { goto } from '$app/navigation';
  import { graphql, live, query } from '$lib/api/index.ts';
  import { t as join } from '$lib/lessons/join.messages.ts';
  import { lessonPath } from '$lib/lessons/paths.ts';
  import { t as rounds } from '$lib/lessons/rounds/rounds.messages.ts';
  import Icon from '$lib/ui/Icon.svelte';
  import { announce } from '$lib/ui/overlays/announcer.svelte.ts';
  import Loaded from '$lib/ui/states/Loaded.svelte';
  import { untrack } from 'svelte';
  import { t } from './away.messages.ts';

  let { id, onadmitted }: { id: string; onadmitted: () => void } = $props();

  const admission = live(
    graphql(`
      subscription Admission($id: ID!) {
        myAdmission(lessonId: $id) {
          title
          removed
          closed
        }
      }
    `),
    () => ({ id }),
  );
  $effect(() => {
    if (admission.data?.myAdmission.removed) announce(t.removed);
    else if (admission.data) untrack(onadmitted);
  });

  // A teacher who scans their own QR belongs at the desk.
  const asTeacher = query(
    graphql(`
      query MayRun($id: ID!) {
        lesson(id: $id) {
          id
          canRun
        }
      }
    `),
    () => (admission.error?.code === 'NOT_FOUND' ? { id } : null),
  );
  $effect(() => {
    if (asTeacher.data?.lesson?.canRun) goto(lessonPath(asTeacher.data.lesson), { replaceState: true });
  });
</script>

<div class="stack">
  <Loaded from={admission}>
    {#snippet children({ myAdmission: { title, removed, closed } })}
      {#if removed}
        <div class="felt state">
          <Icon name="leave" size="2.2rem" />
          <h1>{t.removed}</h1>
          <b><bdi>{title}</bdi></b>
          <p class="muted">{closed ? rounds.closed : t.removedHint}</p>
        </div>
      {/if}
    {/snippet}
  </Loaded>
  <p><a href="/join">{join.otherCode}</a></p>
</div>

<style>
  .stack {
    text-align: center;
  }

  .state {
    display: grid;
    gap: var(--space-2);
    justify-items: center;
    padding: var(--space-5) var(--space-4);
    border-radius: var(--radius-l);
    overflow-wrap: anywhere;
  }
</style>
