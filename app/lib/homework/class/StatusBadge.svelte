<script lang="ts">
  import Badge from '../../ui/Badge.svelte';
  import type { Terms } from '../documents.ts';
  import { t } from './class.messages.ts';

  const TONES = { DRAFT: 'warning', SCHEDULED: 'info', OPEN: 'accent', CLOSED: 'neutral' } as const;

  let { status }: { status: Terms['status'] } = $props();
</script>

<Badge tone={TONES[status]}>{t[status]}</Badge>
