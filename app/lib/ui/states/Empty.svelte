<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from '../Icon.svelte';
  import type { IconName } from '../icons.ts';

  let {
    icon = 'cards',
    title,
    hint,
    children,
  }: { icon?: IconName; title: string; hint?: string; children?: Snippet } = $props();
</script>

<div>
  <span><Icon name={icon} size="1.5rem" /></span>
  <p><b>{title}</b></p>
  {#if hint}<p class="small muted">{hint}</p>{/if}
  {@render children?.()}
</div>

<style>
  div {
    display: grid;
    gap: var(--space-2);
    justify-items: center;
    padding: var(--space-4);
    text-align: center;
  }

  span {
    display: grid;
    place-items: center;
    width: 2.75rem;
    height: 3.75rem;
    border: 2px dashed var(--line-strong);
    border-radius: 0.5rem;
    color: var(--muted);
    transform: rotate(-6deg);
  }

  p {
    max-width: 28rem;
  }
</style>
