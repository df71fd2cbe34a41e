<!-- @component One card, to be shown to its owner on the spot. -->
<script lang="ts">
  import { mutation } from '$lib/api/index.ts';
  import Button from '$lib/ui/Button.svelte';
  import Dialog from '$lib/ui/overlays/Dialog.svelte';
  import { toast } from '$lib/ui/overlays/toasts.svelte.ts';
  import Notice from '$lib/ui/states/Notice.svelte';
  import { t } from './cards.messages.ts';
  import { type Card, MarkPrinted } from './issued.svelte.ts';
  import SignInCard from './SignInCard.svelte';

  let { card, onclose }: { card: Card; onclose(): void } = $props();
  let open = $state(true);
  const marking = mutation(MarkPrinted, { inline: true });

  async function handOver(event: MouseEvent) {
    // The second half of a double click on the button that made the card.
    if (event.detail > 1) return;
    const done = await marking.run({ codes: [card.code] });
    if (done?.signInCardsMarkPrinted.length) toast(t.outdated(card.name), 'danger');
    if (done) open = false;
  }
</script>

<Dialog bind:open title={t.newCard} {onclose}>
  <SignInCard {card} />
  <p class="small muted">{t.waitsSingle}</p>
  {#if marking.error}<Notice tone="danger">{marking.error.text}</Notice>{/if}
  {#snippet actions()}
    <Button icon="print" href="/roster/cards">{t.print}</Button>
    <Button variant="primary" busy={marking.pending} onclick={handOver}>{t.handedOver}</Button>
  {/snippet}
</Dialog>
