<!-- @component A piece of homework as its student sees it. -->
<script lang="ts">
  import HouseRules from '../../games/rules/HouseRules.svelte';
  import Badge from '../../ui/Badge.svelte';
  import Button from '../../ui/Button.svelte';
  import Page from '../../ui/Page.svelte';
  import Panel from '../../ui/Panel.svelte';
  import Lazy from '../../ui/states/Lazy.svelte';
  import type { Terms, Work } from '../documents.ts';
  import { t as homework } from '../homework.messages.ts';
  import When from '../When.svelte';
  import { isTournament, takesLateEntry, taskOf } from '../words.ts';
  import WorkBadge from '../WorkBadge.svelte';
  import Games from './Games.svelte';
  import Mark from './Mark.svelte';
  import PlayButton from './PlayButton.svelte';
  import { t } from './work.messages.ts';

  let { terms, work }: { terms: Terms; work: Work } = $props();
  const isLate = $derived(takesLateEntry(terms, work));
</script>

<Page title={terms.title} lead={terms.courseTitle} narrow={!isLate}>
  {#snippet actions()}<Button variant="ghost" size="small" icon="left" href="/homework">
      {homework.all}
    </Button>{/snippet}
  <Panel>
    <div class="spread">
      <b>{taskOf(terms)}</b>
      <span class="row">
        {#if terms.coach}<Badge>{t.withCoach}</Badge>{/if}
        {#if work.extended}<Badge tone="info" icon="clock">{homework.extended}</Badge>{/if}
        <WorkBadge status={work.status} />
      </span>
    </div>
    <HouseRules setup={terms.setup} named />
    <p><When {terms} {work} /></p>
    {#if isLate}<p class="small muted">{t.late}</p>{:else}<PlayButton {terms} {work} size="large" />{/if}
    {#if work.canPlay && !isTournament(terms)}<p class="small muted">{homework.saved}</p>{/if}
  </Panel>
  {#if isLate}<Lazy load={() => import('./LateEntry.svelte')} props={{ terms }} />{/if}
  <Panel><Mark {terms} {work} /></Panel>
  {#if work.games.length > 0}<Panel title={t.games}><Games {terms} {work} /></Panel>{/if}
</Page>
