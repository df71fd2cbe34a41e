<script lang="ts">
  import { paged, session } from '$lib/api/index.ts';
  import { common, formatDate } from '$lib/i18n/index.ts';
  import { t as card } from '$lib/shell/account/card.messages.ts';
  import Button from '$lib/ui/Button.svelte';
  import Loaded from '$lib/ui/states/Loaded.svelte';
  import Notice from '$lib/ui/states/Notice.svelte';
  import Panel from '$lib/ui/Panel.svelte';
  import SessionList from './SessionList.svelte';
  import { t } from './sessions.messages.ts';
  import { SessionsQuery } from './sessions.ts';

  let { onlyLinked }: { onlyLinked: boolean } = $props();
  const reissue = $derived(session.user?.lastReissue);
  const sessions = paged(
    SessionsQuery,
    () => ({}),
    ({ mySessions }) => mySessions,
  );
</script>

<Panel title={t.sessions}>
  <p class="small muted">{onlyLinked ? t.sessionsLeadLinked : t.sessionsLead}</p>
  {#if reissue}<Notice icon="key">{card.reissued(reissue.by, formatDate(reissue.at))}</Notice>{/if}
  <Loaded from={sessions}>
    {#snippet children({ nodes, hasMore })}
      <SessionList sessions={nodes} onchange={sessions.refresh} />
      {#if hasMore}<Button onclick={sessions.more}>{common.showMore}</Button>{/if}
    {/snippet}
  </Loaded>
</Panel>
