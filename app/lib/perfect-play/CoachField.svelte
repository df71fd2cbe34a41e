<script lang="ts">
  import Checkbox from '../ui/Checkbox.svelte';
  import { t } from './bots.messages.ts';

  let { allowed = $bindable() }: { allowed: boolean } = $props();
</script>

<Checkbox label={t.coach} hint={t.coachHint} bind:checked={allowed} />
