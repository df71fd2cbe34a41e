<!-- @component Fields in a column, the refusal if there is one, and the button that sends them. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Refusal } from '../../api/refusal.ts';
  import Button from '../Button.svelte';
  import Notice from '../states/Notice.svelte';

  interface Props {
    submit: string;
    onsubmit: () => unknown;
    /** The inline mutation that the form runs. */
    action?: { pending: boolean; error: Refusal | undefined };
    disabled?: boolean;
    children: Snippet;
  }

  let { submit, onsubmit, action, disabled, children }: Props = $props();

  function send(event: SubmitEvent) {
    event.preventDefault();
    if (!disabled && !action?.pending) onsubmit();
  }
</script>

<form class="stack" onsubmit={send}>
  {@render children()}
  {#if action?.error}<Notice tone="danger">{action.error.text}</Notice>{/if}
  <Button type="submit" variant="primary" busy={action?.pending} {disabled}>{submit}</Button>
</form>
