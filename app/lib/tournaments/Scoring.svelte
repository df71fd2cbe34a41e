<!-- @component How far the matches have been worked out. Its size follows the font's. -->
<script lang="ts">
  import { formatPercent } from '../i18n/index.ts';
  import { t } from './tournaments.messages.ts';

  let { progress }: { progress: number } = $props();
</script>

<label>
  <span class="spread"><b>{t.SCORING}</b> <span class="number">{formatPercent(progress)}</span></span>
  <progress value={progress}></progress>
</label>

<style>
  label,
  progress {
    display: block;
    width: 100%;
  }

  progress {
    height: 1.4em;
    font-size: inherit;
  }
</style>
