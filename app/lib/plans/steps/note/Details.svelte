<script lang="ts">
  import Prose from '../../Prose.svelte';
  import type { Note } from './step.ts';

  let { settings }: { settings: Note } = $props();
</script>

{#if settings.text}<Prose text={settings.text} />{/if}
