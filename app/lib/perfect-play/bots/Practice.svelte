<script lang="ts">
  import WithKind from '../../games/rules/WithKind.svelte';
  import PracticeForm from './PracticeForm.svelte';

  let { kind }: { kind: string } = $props();
</script>

<WithKind {kind}>{#snippet children(game)}<PracticeForm {game} />{/snippet}</WithKind>
