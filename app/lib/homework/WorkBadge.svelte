<script lang="ts">
  import Badge from '../ui/Badge.svelte';
  import type { Standing } from './documents.ts';
  import { workStatuses } from './homework.messages.ts';

  const TONES = {
    NOT_STARTED: 'neutral',
    STARTED: 'info',
    DONE: 'accent',
    MISSED: 'warning',
    EXCUSED: 'neutral',
  } as const;

  let { status }: { status: Standing['status'] } = $props();
</script>

<Badge tone={TONES[status]} icon={status === 'DONE' ? 'check' : undefined}>{workStatuses[status]}</Badge>
