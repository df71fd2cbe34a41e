<script lang="ts">
  import { shortened } from '$lib/lessons/address.svelte.ts';
  import type { Lesson } from '$lib/lessons/documents.ts';
  import { t as running } from '$lib/lessons/running.messages.ts';
  import Notice from '$lib/ui/states/Notice.svelte';
  import QrCode from '$lib/ui/sharing/QrCode.svelte';
  import { t } from './desk.messages.ts';

  let { lesson, url }: { lesson: Lesson; url: string } = $props();
  // svelte-ignore state_referenced_locally (an earlier test does not count)
  const before = lesson.phoneTestedAt;
  const arrived = $derived(lesson.phoneTestedAt !== before);
  const port = $derived(new URL(url).port || (url.startsWith('https') ? '443' : '80'));
</script>

<div class="columns" style:--column="15rem">
  <div class="stack">
    <p>{t.scanToTest}</p>
    <div class="qr"><QrCode text={url} label={running.qr} /></div>
    <code data-testid="test-address">{shortened(url)}</code>
  </div>
  <div class="stack">
    <div role="status">
      <Notice tone={arrived ? 'accent' : 'info'} icon={arrived ? 'check' : 'clock'}>
        <b>{arrived ? t.arrived : t.listening}</b>
      </Notice>
    </div>
    {#if !arrived}
      <h3>{t.nothingArrives}</h3>
      <ol class="stack small">
        <li>{t.sameNetwork}</li>
        <li>{t.firewall(port)}</li>
        <li>{t.isolated}</li>
        <li>{t.otherAddress}</li>
      </ol>
    {/if}
  </div>
</div>

<style>
  .qr {
    width: min(100%, 15rem);
  }

  ol {
    --gap: var(--space-2);
    padding-left: 1.3em;
  }
</style>
