<script lang="ts">
  import { paged } from '$lib/api/index.ts';
  import { common } from '$lib/i18n/index.ts';
  import ReissueNotice from '$lib/shell/ReissueNotice.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Loaded from '$lib/ui/Loaded.svelte';
  import Panel from '$lib/ui/Panel.svelte';
  import SessionList from './SessionList.svelte';
  import { t } from './sessions.messages.ts';
  import { SessionsQuery } from './sessions.ts';

  const sessions = paged(
    SessionsQuery,
    () => ({}),
    ({ mySessions }) => mySessions,
  );
</script>

<Panel title={t.sessions}>
  <p class="small muted">{t.sessionsLead}</p>
  <ReissueNotice lasting />
  <Loaded from={sessions}>
    {#snippet children({ nodes, hasMore })}
      <SessionList sessions={nodes} onchange={sessions.refresh} />
      {#if hasMore}<Button onclick={sessions.more}>{common.showMore}</Button>{/if}
    {/snippet}
  </Loaded>
</Panel>
