<!-- @component Tells someone that a bot has their seat, which only their own tap takes back. -->
<script lang="ts">
  import { graphql, mutation } from '$lib/api/index.ts';
  import Button from '$lib/ui/Button.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import { announce } from '$lib/ui/overlays/announcer.svelte.ts';
  import { t } from './away.messages.ts';

  let { lessonId, playing }: { lessonId: string; playing: boolean } = $props();
  const takeBack = mutation(
    graphql(`
      mutation TakeSeatBack($lessonId: ID!) {
        lessonTakeSeatBack(lessonId: $lessonId) {
          id
        }
      }
    `),
  );
  const text = $derived(playing ? t.botPlays : t.botWillPlay);
  $effect(() => announce(text));
</script>

<div>
  <Icon name="bot" />
  <b>{text}</b>
  <Button variant="primary" busy={takeBack.pending} onclick={() => takeBack.run({ lessonId })}>
    {t.back}
  </Button>
</div>

<style>
  div {
    position: sticky;
    top: var(--space-1);
    z-index: 2;
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    gap: var(--space-2);
    align-items: center;
    margin-bottom: var(--space-3);
    padding: var(--space-2) var(--space-3);
    border: 1px solid var(--line-strong);
    border-radius: var(--radius-l);
    background: var(--info-soft);
    line-height: 1.25;
  }
</style>
