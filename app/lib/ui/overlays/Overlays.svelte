<!-- @component Where `toast`, `announce` and `confirm` appear. The root layout holds the only one. -->
<script lang="ts">
  import { common } from '../../i18n/index.ts';
  import Announcer from './Announcer.svelte';
  import Button from '../Button.svelte';
  import { confirmation } from './confirm.svelte.ts';
  import Dialog from './Dialog.svelte';
  import Icon from '../Icon.svelte';
  import { dismiss, toasts } from './toasts.svelte.ts';
  import { toneColor } from '../tone.ts';

  const asked = $derived(confirmation.asked);
</script>

<Announcer />

<div class="toasts no-print" role="status" aria-live="off">
  {#each toasts as { id, text, tone } (id)}
    <div class="toast" data-testid="toast">
      <span style:color={toneColor(tone)}><Icon name={tone === 'accent' ? 'check' : 'info'} /></span>
      <p>{text}</p>
      <Button variant="ghost" size="small" icon="close" label={common.close} onclick={() => dismiss(id)} />
    </div>
  {/each}
</div>

<Dialog bind:open={() => !!asked, () => asked?.answer(false)} title={asked?.title ?? ''}>
  {#if asked?.body}<p>{asked.body}</p>{/if}
  {#snippet actions()}
    <Button onclick={() => asked?.answer(false)}>{common.cancel}</Button>
    <Button variant={asked?.danger ? 'danger' : 'primary'} onclick={() => asked?.answer(true)}>
      {asked?.action}
    </Button>
  {/snippet}
</Dialog>

<style>
  .toasts {
    position: fixed;
    inset: 4.25rem var(--space-3) auto;
    z-index: 40;
    display: grid;
    gap: var(--space-2);
    justify-items: center;
    pointer-events: none;
  }

  .toast {
    display: flex;
    gap: var(--space-3);
    align-items: center;
    max-width: 32rem;
    padding: var(--space-2) var(--space-2) var(--space-2) var(--space-4);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
    box-shadow: var(--shadow-l);
    pointer-events: auto;
    animation: drop 0.25s var(--ease);
  }

  @keyframes drop {
    from {
      opacity: 0;
      transform: translate(0, -0.75rem);
    }
  }
</style>
