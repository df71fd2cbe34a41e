<script lang="ts">
  import Button from '$lib/ui/Button.svelte';
  import { t } from './replay.messages.ts';

  let { index = $bindable(), count, caption }: { index: number; count: number; caption: string } = $props();
  const last = $derived(count - 1);
</script>

<div>
  <Button variant="ghost" icon="first" label={t.first} disabled={index === 0} onclick={() => (index = 0)} />
  <Button icon="left" label={t.previous} disabled={index === 0} onclick={() => index--} />
  <input
    type="range"
    max={last}
    aria-label={t.moves}
    aria-valuetext={t.position(index + 1, count)}
    bind:value={index}
  />
  <Button variant="primary" icon="right" label={t.next} disabled={index === last} onclick={() => index++} />
  <Button
    variant="ghost"
    icon="last"
    label={t.last}
    disabled={index === last}
    onclick={() => (index = last)}
  />
</div>
<p aria-live="polite" data-testid="step">
  <span class="small muted">{t.position(index + 1, count)}</span>
  <b>{caption}</b>
</p>

<style>
  div {
    display: flex;
    gap: var(--space-1);
  }

  input {
    flex: 1;
    min-width: 0;
  }

  p {
    display: grid;
    text-align: center;
  }
</style>
