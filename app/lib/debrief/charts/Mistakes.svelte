<script lang="ts">
  import { formatNumber } from '../../i18n/index.ts';

  import { t } from '../debrief.messages.ts';

  import type { SlideProps } from '../slides.ts';

  let { debrief, shown }: SlideProps = $props();
  const dearest = $derived(Math.max(...shown.map(({ commonMistakes }) => commonMistakes[0]?.cost ?? 0)));

  const formatCost = (cost: number) =>
    formatNumber(
      cost,
      cost < 10 ? { minimumSignificantDigits: 2, maximumSignificantDigits: 2 } : { maximumFractionDigits: 0 },
    );
</script>

<p>{debrief.commonMistakes.length > 0 ? t.costNote(t[debrief.measure]) : t.noMistakes}</p>
<ol class="plain">
  {#each debrief.commonMistakes as mistake, place (place)}
    <li>
      <span>
        <b>{debrief.wording.mistake(mistake.choice, mistake.situation)}</b>
        <span class="muted">{t.madeBy(mistake.times, mistake.students)}</span>
      </span>
      <b class="number">
        −{formatCost(mistake.cost)}
      </b>
      <i style:width="{(100 * mistake.cost) / dearest}%"></i>
    </li>
  {/each}
</ol>

<style>
  p {
    line-height: 1.25;
  }
  ol {
    display: grid;
    flex: 1;
    grid-template-rows: repeat(5, 1fr);
    gap: 0.5em;
    margin-top: 0.5em;
  }
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 0.15em 0.6em;
    align-content: center;
    line-height: 1.2;
  }
  .muted {
    display: inline-block;
    font-size: 0.8em;
  }
  span > b {
    margin-right: 0.3em;
  }
  i {
    grid-column: 1 / -1;
    min-width: 2px;
    height: 0.6em;
    border-radius: 0.15em;
    background: var(--accent);
  }
</style>
