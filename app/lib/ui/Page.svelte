<!-- @component A page's title, in the tab and as its heading, above a column of content. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    lead?: string;
    narrow?: boolean;
    actions?: Snippet;
    children: Snippet;
  }

  let { title, lead, narrow, actions, children }: Props = $props();
</script>

<svelte:head><title>{title} · Facedown</title></svelte:head>

<div class={['stack page', { narrow }]}>
  <div class="spread no-print">
    <div class="heading">
      <h1>{title}</h1>
      {#if lead}<p class="muted">{lead}</p>{/if}
    </div>
    {#if actions}<div class="row">{@render actions()}</div>{/if}
  </div>
  {@render children()}
</div>

<style>
  .page {
    --gap: clamp(var(--space-4), 3vw, var(--space-5));
  }

  .heading {
    min-width: 0;
  }

  p {
    margin-top: var(--space-1);
  }

  .narrow {
    max-width: 42rem;
    margin-inline: auto;
  }
</style>
