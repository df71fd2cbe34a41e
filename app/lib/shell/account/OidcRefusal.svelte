<!-- @component Says why the university's sign-in came to nothing. The server puts the reason into the address. -->
<script lang="ts">
  import { page } from '$app/state';
  import { loadReasons, refusalText } from '$lib/i18n/refusals.ts';
  import Notice from '$lib/ui/states/Notice.svelte';

  const reason = $derived(page.url.searchParams.get('refused')?.match(/^[A-Z_]+$/)?.[0]);
  // Numbers only, so that no link can put words of its own on the page.
  const blank = (name: string) => Number(page.url.searchParams.get(name)) || 1;
</script>

{#if reason}
  {#await loadReasons() then}
    <Notice tone="danger">
      {refusalText({ code: reason, reason, blanks: { seconds: blank('seconds'), max: blank('max') } })}
    </Notice>
  {/await}
{/if}
