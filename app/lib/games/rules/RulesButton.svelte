<script lang="ts">
  import DialogButton from '../../ui/overlays/DialogButton.svelte';
  import type { GameEntry } from '../definition.ts';
  import { t } from '../games.messages.ts';

  let { entry }: { entry: GameEntry } = $props();
</script>

<DialogButton icon="book" title={t.rulesOf(entry.name())} load={entry.rules} props={{}}>
  {t.rules}
</DialogButton>
