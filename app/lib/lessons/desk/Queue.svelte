<script lang="ts">
  import { nameOf } from '../../games/names.ts';
  import { headline } from '../../games/outcome.ts';
  import { type Game, Stand, TakeCard } from '../../games/twenty-one/documents.ts';
  import { explain, inWords } from '../../games/twenty-one/table/explain.ts';
  import Hand from '../../games/twenty-one/table/Hand.svelte';
  import { t as moves } from '../../games/twenty-one/twenty-one.messages.ts';
  import Button from '../../ui/Button.svelte';
  import { teacherQueue } from './queue.svelte.ts';
  import { t } from '../running.messages.ts';

  let { lessonId, oncover }: { lessonId: string; oncover: () => void } = $props();
  const queue = teacherQueue(() => lessonId);

  // By the key's place, so that they work in any layout.
  const KEYS: Record<string, () => unknown> = {
    KeyT: () => queue.move(TakeCard),
    KeyS: () => queue.move(Stand),
    Escape: () => oncover(),
  };

  function onkeydown({ code, repeat, ctrlKey, metaKey, altKey }: KeyboardEvent) {
    if (!repeat && !ctrlKey && !metaKey && !altKey) KEYS[code]?.();
  }

  function report(game: Game): string {
    const [student, own] = game.seats;
    const against = t.against(student ? nameOf(student.player) : '');
    if (game.status !== 'RUNNING') return `${against} ${headline(game)}. ${explain(game) ?? ''}`;
    return `${against} ${own?.cardCount === 0 && game.ties.length > 0 ? moves.newHand : t.yourSum(own?.score ?? 0)}`;
  }
</script>

<!-- svelte-ignore a11y_no_static_element_interactions (the keys are shortcuts for the buttons inside) -->
<div class="stack" tabindex="-1" data-testid="queue" {onkeydown} {@attach (node) => node.focus()}>
  <div class="hands">
    {#each queue.top?.seats ?? [] as seat (`${queue.top?.id} ${seat.player.id}`)}
      <Hand {seat} toMove={seat.player.isViewer} awaitsCard={false} />
    {:else}
      <p class="muted">{t.nextAppears}</p>
    {/each}
  </div>
  <div class="moves">
    <Button size="large" variant="primary" aria-keyshortcuts="T" disabled={!queue.top} onclick={KEYS.KeyT}>
      {moves.take}
    </Button>
    <Button size="large" aria-keyshortcuts="S" disabled={!queue.top} onclick={KEYS.KeyS}>
      {moves.stand}
    </Button>
  </div>
  <p role="status">
    {queue.moved ? report(queue.moved) : ''}
    <span class="sr-only">{queue.top ? inWords(queue.top) : ''}</span>
  </p>
  <p class="small muted">{t.keys}</p>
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

  /* The keys work only while the focus is in here, so say so only then. */
  div:not(:focus-within) > .muted {
    visibility: hidden;
  }
</style>
