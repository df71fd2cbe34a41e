<script lang="ts">
  import { session } from '$lib/api/index.ts';
  import { isTestStudent } from '$lib/api/test-student.ts';
  import Doorway from '$lib/shell/Doorway.svelte';
  import SignedIn from '$lib/shell/SignedIn.svelte';
  import { t } from './away.messages.ts';
  import Seat from './Seat.svelte';

  let { params } = $props();
</script>

{#if isTestStudent && !session.user}
  <!-- Loaded afresh, so that the window is the teacher's again. -->
  <Doorway title={t.testOver}><a href="/lessons/{params.id}" data-sveltekit-reload>{t.toMonitor}</a></Doorway>
{:else}
  <SignedIn><Seat id={params.id} /></SignedIn>
{/if}
