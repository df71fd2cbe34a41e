<script lang="ts">
  import { session } from '$lib/api/index.ts';
  import Notice from '$lib/ui/states/Notice.svelte';
  import RuleList from '../../rules/RuleList.svelte';
  import type { Rules } from '../documents.ts';
  import { fitsPack, pointsOf } from '../pack.ts';
  import DownloadBpmn from '../process/DownloadBpmn.svelte';
  import { t as process } from '../process/process.ts';
  import { t } from './rules.messages.ts';

  let { rules }: { rules: Rules } = $props();
  const { limit, lowestCard, highestCard, openHands, ties } = $derived(rules);
</script>

<Notice tone="warning">{openHands ? t.openWarning : t.warning}</Notice>
<RuleList
  rules={[
    t.turns,
    `${t.cards(lowestCard, highestCard)} ${fitsPack(rules) ? t.pack(pointsOf('K'), pointsOf('A')) : ''}`,
    t.standing,
    t.limit(limit),
    `${t.end} ${t[ties]}`,
    t.leaving,
  ]}
/>
{#if session.has('TEACHER')}
  <div><DownloadBpmn {rules}>{process.downloadDiagram}</DownloadBpmn></div>
{/if}
