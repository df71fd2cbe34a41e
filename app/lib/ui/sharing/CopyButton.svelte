<script lang="ts">
  import { common } from '../../i18n/index.ts';
  import { announce } from '../overlays/announcer.svelte.ts';
  import Button from '../Button.svelte';
  import { copyText } from './clipboard.ts';
  import { toast } from '../overlays/toasts.svelte.ts';

  let { text, label }: { text: string; label?: string } = $props();
  let copied = $state(false);

  async function copy() {
    copied = await copyText(text);
    if (!copied) return toast(common.copyFailed, 'danger');
    announce(common.copied);
    setTimeout(() => (copied = false), 2000);
  }
</script>

<Button size="small" icon={copied ? 'check' : 'copy'} onclick={copy}>
  {copied ? common.copied : (label ?? common.copy)}
</Button>
