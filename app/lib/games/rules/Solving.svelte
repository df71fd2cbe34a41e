<script lang="ts">
  import { t } from './rules.messages.ts';

  let { progress = 0, hint = '' }: { progress?: number; hint?: string } = $props();
</script>

<label class="small">
  <b>{t.solving}</b> <span class="muted">{hint}</span>
  <progress value={progress}></progress>
</label>

<style>
  progress {
    display: block;
    width: 100%;
  }
</style>
