<script lang="ts">
  import type { Snippet } from 'svelte';
  import { Refusal, request } from '$lib/api/index.ts';
  import { resource } from '$lib/api/query.svelte.ts';
  import CourseScope from '$lib/courses/CourseScope.svelte';
  import { loadReasons } from '$lib/i18n/refusals.ts';
  import { type Plan, PlanQuery } from '$lib/plans/documents.ts';
  import Loaded from '$lib/ui/states/Loaded.svelte';

  let { id, children: content }: { id: string; children: Snippet<[Plan]> } = $props();
  let known: Plan | undefined;

  // Read once: a lost connection that comes back must not take an editor's work away.
  const found = resource(
    () => ({ id }),
    async (asked) => {
      const plan = known?.id === asked.id ? known : (await request(PlanQuery, asked)).plan;
      if (plan) return (known = plan);
      await loadReasons();
      throw new Refusal('NOT_FOUND', 'NO_SUCH_PLAN');
    },
  );
</script>

<CourseScope bar={false}>
  <Loaded from={found}>
    {#snippet children(plan)}{#key plan.id}{@render content(plan)}{/key}{/snippet}
  </Loaded>
</CourseScope>
