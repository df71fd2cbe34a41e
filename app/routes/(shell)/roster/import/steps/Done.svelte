<script lang="ts">
  import { goto } from '$app/navigation';
  import Button from '$lib/ui/Button.svelte';
  import Empty from '$lib/ui/states/Empty.svelte';
  import Panel from '$lib/ui/Panel.svelte';
  import { onMount } from 'svelte';
  import { issueCards } from '../../cards/issued.svelte.ts';
  import { t } from '../import.messages.ts';
  import { countOf, type Stored } from '../import.ts';

  let { people }: { people: Stored['people'] } = $props();
  let busy = $state(false);
  let buttons: HTMLElement;

  // The button that was pressed is gone, so the focus goes to the next step.
  onMount(() => buttons.querySelector('button')?.focus());

  async function makeCards() {
    busy = true;
    const ids = people.filter(({ canManage }) => canManage).map(({ id }) => id);
    if (await issueCards(ids, true)) await goto('/roster/cards');
    busy = false;
  }
</script>

<Panel>
  <div role="status">
    <Empty icon="check" title={t.done(countOf(people, 'NEW'), countOf(people, 'CHANGED'))} hint={t.doneHint}>
      <div class="row" bind:this={buttons}>
        <Button variant="primary" icon="print" {busy} onclick={makeCards}>{t.makeCards}</Button>
        <Button href="/roster">{t.toRoster}</Button>
      </div>
    </Empty>
  </div>
</Panel>

<style>
  .row {
    justify-content: center;
  }
</style>
