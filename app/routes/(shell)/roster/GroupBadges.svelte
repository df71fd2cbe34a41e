<script lang="ts">
  import type { Role } from '$lib/api/index.ts';
  import { groupName } from '$lib/i18n/index.ts';
  import Badge from '$lib/ui/Badge.svelte';

  let { groups }: { groups: readonly { id?: string; name: string; role: Role | null }[] } = $props();
</script>

<span class="row">
  {#each groups as group (group.id ?? group.name)}
    {const isStaff = $derived(!!group.role && group.role !== 'STUDENT')}
    <Badge tone={isStaff ? 'warning' : group.role ? 'neutral' : 'info'} icon={isStaff ? 'shield' : undefined}>
      {groupName(group)}
    </Badge>
  {/each}
</span>

<style>
  .row {
    --gap: var(--space-1);
  }

  .row > :global(span) {
    white-space: normal;
    overflow-wrap: anywhere;
  }
</style>
