<script lang="ts">
  import type { Draft } from '../../../questions/form/draft.ts';
  import QuestionFields from '../../../questions/form/QuestionFields.svelte';
  import type { FormProps } from '../kind.ts';
  import { roundsAmong } from '../round/settings.ts';

  let { settings = $bindable(), games, later }: FormProps<Draft> = $props();
  // A teacher may well write the prediction before its round.
  const kind = $derived(roundsAmong(later)[0]?.game ?? games[0]?.kind);
</script>

<QuestionFields bind:draft={settings} setup={kind ? { kind } : null} />
