<!-- @component Keeps `inbox` live for as long as it is on the page. -->
<script lang="ts">
  import { onDestroy } from 'svelte';
  import { InboxSubscription } from '../api/live/inbox.svelte.ts';
  import { inbox, live } from '../api/index.ts';

  const tasks = live(InboxSubscription, () => ({ exceptGameId: inbox.onShow?.id }));

  $effect(() => {
    if (tasks.data) inbox.tasks = tasks.data.myTasks;
  });

  onDestroy(() => (inbox.tasks = undefined));
</script>
