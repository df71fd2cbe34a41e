<script lang="ts">
  import { t } from '../steps.messages.ts';
  import type { DebriefSettings } from './settings.ts';

  let { settings }: { settings: DebriefSettings } = $props();
</script>

{#if settings.beside !== 'NOTHING'}<p>{t[settings.beside]}</p>{/if}
