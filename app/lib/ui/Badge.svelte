<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from './Icon.svelte';
  import type { IconName } from './icons.ts';
  import { type Tone, toneBackground, toneColor } from './tone.ts';

  let { tone = 'neutral', icon, children }: { tone?: Tone; icon?: IconName; children: Snippet } = $props();
</script>

<span style:color={toneColor(tone)} style:background={toneBackground(tone)}>
  {#if icon}<Icon name={icon} />{/if}
  {@render children()}
</span>

<style>
  span {
    display: inline-flex;
    gap: 0.3em;
    align-items: center;
    padding: 0.2em 0.7em;
    border-radius: 1em;
    font-size: 0.8125rem;
    font-weight: 600;
    line-height: 1.3;
  }
</style>
