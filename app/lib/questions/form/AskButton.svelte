<script lang="ts">
  import type { Lesson } from '../../lessons/documents.ts';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/overlays/Dialog.svelte';
  import Lazy from '../../ui/states/Lazy.svelte';
  import { t } from '../questions.messages.ts';

  let { lesson }: { lesson: Lesson } = $props();
  let open = $state(false);
</script>

<Button size="small" icon="phone" onclick={() => (open = true)}>{t.ask}</Button>
<Dialog bind:open title={t.ask}>
  <Lazy load={() => import('./AskForm.svelte')} props={{ lesson, onasked: () => (open = false) }} />
</Dialog>
