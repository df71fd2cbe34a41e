<!-- @component A table's cell: judgement above its count. -->
<script lang="ts">
  import { formatJudgement, type Judged, shortCount } from '../judgement.ts';

  let { judged, bar = false }: { judged: Judged; bar?: boolean } = $props();
</script>

<td class="number">
  {#if bar && judged.judgement !== null}<i><i style:width="{judged.judgement * 100}%"></i></i>{/if}
  <b>{formatJudgement(judged.judgement)}</b>
  <span class="small muted">{shortCount(judged)}</span>
</td>

<style>
  td {
    white-space: nowrap;
  }
  b {
    display: inline-block;
    min-width: 3em;
  }
  span {
    display: block;
  }
  i {
    display: inline-block;
    width: min(6rem, 12vw);
    height: 0.5rem;
    border-radius: 1em;
    background: var(--sunken);
  }
  i i {
    display: block;
    background: var(--series-1);
  }
  @media (width < 30rem) {
    i {
      display: none;
    }
  }
</style>
