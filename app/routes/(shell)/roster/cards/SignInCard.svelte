<script lang="ts">
  import { session } from '$lib/api/index.ts';
  import QrCode from '$lib/ui/sharing/QrCode.svelte';
  import { t } from './cards.messages.ts';
  import type { Card } from './issued.svelte.ts';

  let { card }: { card: Card } = $props();
  // Only a lasting address is printed: a laptop's changes between home and lecture hall.
  const address = $derived(session.server?.publicUrl);
</script>

<div class="card" data-testid="sign-in-card">
  <div class="top">
    <div>
      <p class="brand">♠ Facedown</p>
      <p class="name"><bdi>{card.name}</bdi></p>
      {#if card.classes.length > 0}<p class="small"><b><bdi>{card.classes.join(', ')}</bdi></b></p>{/if}
      <p class="small">{card.username}</p>
    </div>
    <!-- After the #, the code reaches no server's log. -->
    {#if address}<QrCode text="{address}/card#{card.code}" label={t.qr} />{/if}
  </div>
  <p class="code" translate="no">{card.code}</p>
  <p class="how">{address ? t.howAt(`${new URL(address).host}/card`) : t.how}</p>
</div>

<style>
  .card {
    display: grid;
    grid-template-rows: 1fr auto auto;
    gap: var(--space-2);
    padding: var(--space-3) var(--space-4);
    border: 1px dashed var(--line-strong);
    border-radius: var(--radius);
    background: #fff;
    color: var(--card-black);
    overflow-wrap: anywhere;
    break-inside: avoid;
    container-type: inline-size;
  }

  .top {
    display: flex;
    gap: var(--space-2);
    align-items: start;
    justify-content: space-between;
  }

  .top :global(svg) {
    flex: none;
    width: 6rem;
  }

  .brand {
    color: var(--card-back);
    font: 700 var(--text-s) var(--font-display);
  }

  .name {
    font: 700 var(--text-l) / 1.3 var(--font-display);
  }

  .code {
    padding-block: var(--space-1);
    border-block: 1px solid #ccc;
    font: 700 1.05rem / 1.4 var(--font-mono);
    font-size: min(7.5cqi, 1.6rem);
    text-align: center;
  }

  .how {
    font-size: 0.75rem;
    line-height: 1.3;
  }

  @media print {
    .card {
      border-radius: 0;
    }
  }
</style>
