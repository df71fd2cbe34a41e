<!-- @component A student's mark and how it came about, for them and for their teacher alike. -->
<script lang="ts">
  import { t as judged } from '../../perfect-play/judgement.messages.ts';
  import { judgementTile } from '../../perfect-play/judgement.ts';
  import Tiles from '../../perfect-play/Tiles.svelte';
  import Notice from '../../ui/states/Notice.svelte';
  import type { Terms, Work } from '../documents.ts';
  import { t as homework, markings } from '../homework.messages.ts';
  import { formatMark, isTournament } from '../words.ts';
  import { t } from './work.messages.ts';

  let { terms, work }: { terms: Terms; work: Work } = $props();
  const isJudged = $derived(terms.marking === 'JUDGEMENT');
  const tiles = $derived([
    { label: work.settled ? homework.mark : t.soFar, value: formatMark(work.mark), hint: t.outOf },
    isTournament(terms)
      ? { label: t.entry, value: work.earnedMark > 0 ? t.entered : t.notEntered }
      : { label: t.finished, value: judged.bestOf(work.finished, terms.games) },
    ...(isJudged ? [judgementTile(work)] : []),
  ]);
  const factors = $derived([
    '100',
    `${work.finished}/${terms.games}`,
    ...(isJudged && work.realDecisions > 0
      ? [`${work.realDecisions - work.realMistakes}/${work.realDecisions}`]
      : []),
  ]);
</script>

<Tiles {tiles} />
{#if work.excused}
  <Notice>{t.excused}</Notice>
{:else if work.overridden}
  <Notice>
    {t.given(formatMark(work.earnedMark))}
    {#if work.note}<q>{work.note}</q>{/if}
  </Notice>
{/if}
<p class="small muted">
  {markings[terms.marking]}
  {#if !isTournament(terms)}<b class="number">{factors.join(' × ')} = {formatMark(work.earnedMark)}</b>{/if}
</p>

<style>
  b {
    display: block;
    margin-top: var(--space-1);
    color: var(--text);
  }

  q {
    overflow-wrap: anywhere;
  }
</style>
