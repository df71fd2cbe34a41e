<!-- @component The live region of `announce`. A modal dialog silences all that is behind it, so each has its own. -->
<script lang="ts">
  import { announcements } from './announcer.svelte.ts';

  const heard = announcements.at(-1)?.id ?? 0;
</script>

<div class="sr-only" role="log" aria-live="polite">
  {#each announcements.filter(({ id }) => id > heard) as { id, text } (id)}<p>{text}</p>{/each}
</div>
