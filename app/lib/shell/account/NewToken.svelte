<!-- @component A token that has just been made, for copying. -->
<script lang="ts">
  import CopyButton from '$lib/ui/sharing/CopyButton.svelte';
  import Notice from '$lib/ui/states/Notice.svelte';
  import { t } from './token.messages.ts';

  let { token }: { token: string } = $props();
</script>

<Notice tone="warning">{t.shownOnce}</Notice>
<code data-testid="token">{token}</code>
<div {@attach (row) => row.querySelector('button')?.focus()}><CopyButton text={token} /></div>

<style>
  code {
    padding: var(--space-3);
    border-radius: var(--radius);
    background: var(--sunken);
    user-select: all;
  }
</style>
