<script lang="ts">
  import Checkbox from '../ui/fields/Checkbox.svelte';
  import { t } from './bots/bots.messages.ts';

  let { allowed = $bindable() }: { allowed: boolean } = $props();
</script>

<Checkbox label={t.coach} hint={t.coachHint} bind:checked={allowed} />
