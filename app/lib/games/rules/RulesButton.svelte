<script lang="ts">
  import DialogButton from '../../ui/overlays/DialogButton.svelte';
  import type { GameEntry } from '../definition.ts';
  import { t } from '../games.messages.ts';

  import type { Setup } from './setup.ts';

  let { entry, setup }: { entry: GameEntry; setup?: Setup } = $props();
</script>

<DialogButton
  icon="book"
  title={t.rulesOf(entry.name())}
  load={() => import('./RulesPage.svelte')}
  props={{ kind: entry.kind, setup }}
>
  {t.rules}
</DialogButton>
