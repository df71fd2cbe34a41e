<!-- @component Asks for a later due time. It begins at the end of the next day. -->
<script lang="ts">
  import { type ComponentProps, untrack } from 'svelte';
  import { serverNow } from '../../api/index.ts';
  import Form from '../../ui/fields/Form.svelte';
  import { endOfDay } from '../times/local.ts';
  import TimeField from '../times/TimeField.svelte';
  import { t } from './class.messages.ts';

  interface Props {
    current: string;
    /** The class's due time: a slip of the month must not bring it forward. */
    after: string;
    action: ComponentProps<typeof Form>['action'];
    hint?: string;
    onextend(dueAt: string): unknown;
  }

  let { current, after, action, hint, onextend }: Props = $props();
  let dueAt = $state<string | null>(untrack(() => endOfDay(Math.max(Date.parse(current), serverNow()), 1)));
  const isEarly = $derived(!!dueAt && Date.parse(dueAt) <= Date.parse(after));
</script>

<Form submit={t.extend} {action} disabled={!dueAt || isEarly} onsubmit={() => dueAt && onextend(dueAt)}>
  <TimeField label={t.newDue} error={isEarly ? t.notLater : undefined} bind:value={dueAt} />
  {#if hint}<p class="small muted">{hint}</p>{/if}
</Form>
