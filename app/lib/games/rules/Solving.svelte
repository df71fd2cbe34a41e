<script lang="ts">
  import { t } from './rules.messages.ts';

  let { solution, hint = '' }: { solution?: { progress: number; failed: boolean }; hint?: string } = $props();
</script>

<label class="small">
  <b>{solution?.failed ? t.failed : t.solving}</b> <span class="muted">{hint}</span>
  <progress value={solution?.progress ?? 0}></progress>
</label>

<style>
  progress {
    display: block;
    width: 100%;
  }
</style>
