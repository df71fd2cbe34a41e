<!-- @component Before a round: stand-ins carry over into it. -->
<script lang="ts">
  import Notice from '../../ui/states/Notice.svelte';
  import { t } from '../running.messages.ts';

  let { count }: { count: number } = $props();
</script>

{#if count > 0}<Notice icon="bot">{t.standIns(count)}</Notice>{/if}
