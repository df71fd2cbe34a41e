<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from '../Icon.svelte';
  import type { IconName } from '../icons.ts';
  import { type Tone, toneBackground, toneColor } from '../tone.ts';

  const ICONS = {
    neutral: 'info',
    info: 'info',
    accent: 'check',
    warning: 'alert',
    danger: 'alert',
  } as const;

  let { tone = 'info', icon, children }: { tone?: Tone; icon?: IconName; children: Snippet } = $props();
</script>

<div class="notice" role={tone === 'danger' ? 'alert' : undefined} style:background={toneBackground(tone)}>
  <span style:color={toneColor(tone)}><Icon name={icon ?? ICONS[tone]} /></span>
  <div>{@render children()}</div>
</div>

<style>
  .notice {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: var(--space-3);
    padding: var(--space-3) var(--space-4);
    border-radius: var(--radius);
  }
</style>
