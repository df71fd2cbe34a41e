<script lang="ts">
  import { secondsSince, type Task } from '$lib/api/index.ts';
  import Countdown from '$lib/games/table/Countdown.svelte';
  import { otherPlayers } from '$lib/games/outcome.ts';
  import { formatNumber } from '$lib/i18n/index.ts';
  import Panel from '$lib/ui/Panel.svelte';
  import { t } from './deal.messages.ts';

  let { queue, current = $bindable() }: { queue: Task[]; current: Task | undefined } = $props();

  function waited({ since }: Task) {
    const seconds = secondsSince(since);
    const [amount, unit] = seconds < 60 ? [seconds, 'second'] : [Math.floor(seconds / 60), 'minute'];
    return formatNumber(amount, { style: 'unit', unit });
  }
</script>

<Panel title={t.queue(queue.length)}>
  <ol class="plain">
    {#each queue as task (task.id)}
      <li>
        <button aria-current={task.id === current?.id} onclick={() => (current = task)}>
          <span><b>{task.game.turn?.name}</b><span class="small muted">{otherPlayers(task.game)}</span></span>
          {#if task.game.deadline}
            <Countdown deadline={task.game.deadline} />
          {:else}
            <span class="small muted number">{waited(task)}</span>
          {/if}
        </button>
      </li>
    {/each}
  </ol>
</Panel>

<style>
  button {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: var(--space-3);
    align-items: center;
    width: 100%;
    padding: var(--space-2) var(--space-3);
    border: 1px solid transparent;
    border-radius: var(--radius);
    background: none;
    text-align: start;
  }

  [aria-current='true'] {
    border-color: var(--accent);
    background: var(--accent-soft);
  }

  span {
    display: grid;
  }
</style>
