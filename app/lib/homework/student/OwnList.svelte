<script lang="ts">
  import Badge from '../../ui/Badge.svelte';
  import Bar from '../Bar.svelte';
  import type { Standing, Terms } from '../documents.ts';
  import { t } from '../homework.messages.ts';
  import When from '../When.svelte';
  import { formatMark, homeworkPath, taskOf } from '../words.ts';
  import WorkBadge from '../WorkBadge.svelte';
  import PlayButton from './PlayButton.svelte';

  let { pieces }: { pieces: readonly (Terms & { myWork: Standing | null })[] } = $props();
  const inSeveralCourses = $derived(new Set(pieces.map(({ courseId }) => courseId)).size > 1);
</script>

<ul class="plain">
  {#each pieces as { myWork: work, ...terms } (terms.id)}
    {#if work}
      {const toDo = $derived(work.status === 'NOT_STARTED' || work.status === 'STARTED')}
      <li class="spread">
        <div class="what">
          <a href={homeworkPath(terms)}><b>{terms.title}</b></a>
          <span class="small muted">{inSeveralCourses ? `${terms.courseTitle} · ` : ''}{taskOf(terms)}</span>
          <span class="small"><When {terms} {work} /></span>
          {#if work.status === 'STARTED'}
            <span class="small muted progress">
              {t.finished(work.finished, terms.games)}
              <Bar value={work.finished} max={terms.games} />
            </span>
          {/if}
        </div>
        <div class="row">
          {#if toDo}
            {#if work.extended}<Badge tone="info" icon="clock">{t.extended}</Badge>{/if}
            <PlayButton {terms} {work} />
          {:else}
            <WorkBadge status={work.status} />
            {#if work.mark !== null}<b class="number">{t.markIs(formatMark(work.mark))}</b>{/if}
          {/if}
        </div>
      </li>
    {/if}
  {/each}
</ul>

<style>
  li + li {
    margin-top: var(--space-3);
    padding-top: var(--space-3);
    border-top: 1px solid var(--line);
  }

  .what {
    display: grid;
    flex: 1 1 14rem;
    overflow-wrap: anywhere;
  }

  a {
    justify-self: start;
  }

  .progress {
    display: grid;
    gap: var(--space-1);
    max-width: 18rem;
    margin-top: var(--space-1);
  }
</style>
