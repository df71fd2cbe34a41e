<!-- @component A modal on the browser's own dialog element, which traps and returns the focus. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { common } from '../../i18n/index.ts';
  import Announcer from './Announcer.svelte';
  import Button from '../Button.svelte';

  interface Props {
    open: boolean;
    title: string;
    wide?: boolean;
    onclose?: () => void;
    actions?: Snippet;
    children: Snippet;
  }

  let { open = $bindable(), title, wide, onclose, actions, children }: Props = $props();
  const id = $props.id();
  let dialog: HTMLDialogElement;

  $effect(() => {
    if (open && !dialog.open) dialog.showModal();
    else if (!open && dialog.open) dialog.close();
  });

  function closed() {
    // The event comes late: the dialog may have been opened again since.
    if (dialog.open) return;
    open = false;
    onclose?.();
  }
</script>

<dialog bind:this={dialog} class={{ wide }} aria-labelledby={id} onclose={closed}>
  {#if open}
    <div class="stack">
      <h2 {id}>{title}</h2>
      {@render children()}
      {#if actions}<div class="row actions">{@render actions()}</div>{/if}
    </div>
    <div class="close">
      <Button variant="ghost" icon="close" label={common.close} onclick={() => dialog.close()} />
    </div>
    <Announcer />
  {/if}
</dialog>

<style>
  dialog {
    width: 30rem;
    max-width: calc(100vw - 1.5rem);
    max-height: calc(100vh - 1.5rem);
    max-height: calc(100dvh - 1.5rem);
    padding: var(--space-5) clamp(var(--space-4), 5vw, var(--space-5));
    border: 1px solid var(--line);
    border-radius: var(--radius-l);
    background: var(--surface);
    color: var(--text);
    text-align: start;
    box-shadow: var(--shadow-l);
    overscroll-behavior: contain;
    animation: appear 0.18s;
  }

  dialog::backdrop {
    background: rgb(6 20 15 / 62%);
  }

  .wide {
    width: 54rem;
  }

  h2 {
    padding-right: var(--space-6);
  }

  .close {
    position: absolute;
    top: var(--space-3);
    right: var(--space-3);
  }

  .actions {
    justify-content: flex-end;
  }

  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
