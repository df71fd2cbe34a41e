<script lang="ts">
  import Editor from '$lib/plans/editing/Editor.svelte';
  import WithPlan from '../WithPlan.svelte';

  let { params } = $props();
</script>

<WithPlan id={params.id}>
  {#snippet children(plan)}<Editor {plan} />{/snippet}
</WithPlan>
