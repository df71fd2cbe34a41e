<!-- @component The QR, the address and the code. Its size follows the font's. -->
<script lang="ts">
  import QrCode from '../ui/sharing/QrCode.svelte';
  import { shortened } from './address.svelte.ts';
  import { t } from './running.messages.ts';
  import SpacedCode from './SpacedCode.svelte';

  interface Props {
    origin: string;
    code: string;
    /** The QR beside the words, where there is room. */
    wide?: boolean;
  }

  let { origin, code, wide }: Props = $props();
</script>

<div class={['join', { wide }]}>
  <div class="qr"><QrCode text="{origin}/join/{code}" label={t.qr} /></div>
  <p>
    <span class="muted">{t.openAt}</span>
    <b class="address" translate="no" data-testid="address">{shortened(origin)}<wbr />/join</b>
    <span class="muted">{t.andType}</span>
    <b class="code" translate="no" data-testid="code"><SpacedCode {code} /></b>
  </p>
</div>

<style>
  .join {
    display: flex;
    flex-wrap: wrap;
    gap: 0.8em 1.2em;
    align-items: center;
    justify-content: center;
    text-align: center;
  }

  .qr {
    display: grid;
    width: min(100%, var(--qr, 12rem));
  }

  p {
    display: grid;
    flex-basis: 100%;
    min-width: 0;
    line-height: 1.3;
  }

  .wide p {
    flex: 0 1 21em;
  }

  .address {
    margin-bottom: 0.5em;
    font-size: var(--address, 1.1em);
    overflow-wrap: anywhere;
  }

  .code {
    color: var(--accent);
    font: 700 var(--code, 2.4em) / 1.1 var(--font-mono);
  }
</style>
