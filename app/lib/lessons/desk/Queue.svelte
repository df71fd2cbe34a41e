<script lang="ts">
  import { untrack } from 'svelte';
  import type { QuickTable } from '../../games/definition.ts';
  import Button from '../../ui/Button.svelte';
  import { t } from '../running.messages.ts';
  import { teacherQueue } from './queue.svelte.ts';

  let { lessonId, table, oncover }: { lessonId: string; table: QuickTable; oncover: () => void } = $props();
  const { Position } = $derived(table);
  const queue = teacherQueue(
    () => lessonId,
    untrack(() => table),
  );

  /** Where a key means something else. */
  const TYPING = 'input:not([type=checkbox]), textarea, select, dialog, [role=menu]';

  // Heard on the whole page while the cards are on show, since Pause and the like take the focus away.
  function onkeydown({ code, repeat, ctrlKey, metaKey, altKey, target }: KeyboardEvent) {
    if (repeat || ctrlKey || metaKey || altKey) return;
    if (target instanceof Element && target.closest(TYPING)) return;
    // By the key's place, so that they work in any layout.
    const move = table.moves().find(({ key }) => code === `Key${key}`);
    if (move) queue.move(move.document);
    else if (code === 'Escape') oncover();
  }
</script>

<svelte:window {onkeydown} />

<div class="stack" tabindex="-1" data-testid="queue" {@attach (node) => node.focus()}>
  <div class="hands">
    {#if queue.top}<Position game={queue.top} />{:else}<p class="muted">{t.nextAppears}</p>{/if}
  </div>
  <div class="moves">
    {#each table.moves() as { action, label, key, document }, place (action)}
      <Button
        size="large"
        variant={place === 0 ? 'primary' : 'secondary'}
        aria-keyshortcuts={key}
        disabled={!queue.top?.actions.includes(action)}
        onclick={() => queue.move(document)}
      >
        {label}
      </Button>
    {/each}
  </div>
  <p role="status">
    {queue.moved ? table.report(queue.moved) : ''}
    <span class="sr-only">{queue.top ? table.inWords(queue.top) : ''}</span>
  </p>
  <p class="small muted">{table.keys()}</p>
</div>

<style>
  .hands,
  .moves {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 14rem), 1fr));
    gap: var(--space-3) var(--space-6);
  }

  .hands {
    align-items: center;
    min-height: 9.5rem;
  }

  p {
    min-height: 1.5em;
    text-align: center;
  }
</style>
