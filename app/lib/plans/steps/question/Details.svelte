<script lang="ts">
  import type { Draft } from '../../../questions/form/draft.ts';
  import Prose from '../../Prose.svelte';
  import { t } from '../steps.messages.ts';

  let { settings }: { settings: Draft } = $props();
</script>

{#if settings.prediction}<p class="muted">{t.aboutNextRound}</p>
{:else if settings.choices}<Prose text={settings.choices.map((choice) => `- ${choice}`).join('\n')} />{/if}
