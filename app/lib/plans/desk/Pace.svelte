<!-- @component How far the plan has come, beside the time that it allows. -->
<script lang="ts">
  import { secondsSince } from '../../api/index.ts';
  import type { Step } from '../documents.ts';
  import type { Run } from '../running/fields.ts';
  import { t as running } from '../running/running.messages.ts';
  import { t } from './desk.messages.ts';

  const TICK_MS = 10_000;

  let { run, steps }: { run: Run; steps: readonly Step[] } = $props();
  const begunAt = $derived(run.begunAt);
  const planned = $derived(
    steps.slice(0, run.position).reduce((sum, { minutes }) => sum + (minutes ?? 0), 0),
  );
  let elapsed = $state(0);

  $effect(() => {
    if (!begunAt) return;
    const look = () => (elapsed = Math.max(0, Math.floor(secondsSince(begunAt) / 60)));
    look();
    const timer = setInterval(look, TICK_MS);
    return () => clearInterval(timer);
  });
</script>

<div class="pace">
  <div class="bar" aria-hidden="true">
    {#each steps as { minutes }, index (index)}
      <span
        class={{ done: index + 1 < run.position, now: index + 1 === run.position }}
        style:flex-grow={minutes ?? 3}
      ></span>
    {/each}
  </div>
  {#if run.step}
    <p class="small muted">
      {running.stepOf(run.position, run.stepCount)}{planned > 0 ? ` · ${t.pace(elapsed, planned)}` : ''}
    </p>
  {/if}
</div>

<style>
  .pace {
    display: grid;
    gap: var(--space-1);
  }
  .bar {
    display: flex;
    gap: 2px;
  }
  span {
    height: 0.5rem;
    border-radius: 0.25rem;
    background: var(--line);
  }
  .done {
    background: var(--accent);
  }
  .now {
    background: var(--series-2);
  }
</style>
