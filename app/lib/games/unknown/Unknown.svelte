<script lang="ts">
  import Notice from '../../ui/states/Notice.svelte';
  import { t } from './unknown.messages.ts';

  let _: { rules: unknown } = $props();
</script>

<Notice>{t.unknown}</Notice>
