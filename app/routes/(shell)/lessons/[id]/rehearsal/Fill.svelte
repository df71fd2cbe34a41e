<script lang="ts">
  import { mutation } from '$lib/api/index.ts';
  import { Rehearse } from '$lib/lessons/documents.ts';
  import Button from '$lib/ui/Button.svelte';
  import { confirm } from '$lib/ui/overlays/confirm.svelte.ts';
  import { t } from './rehearsal.messages.ts';

  let { lessonId }: { lessonId: string } = $props();
  const rehearse = mutation(Rehearse);

  async function fill() {
    const asked = { lessonId };
    if (await confirm({ title: t.fillTitle, body: t.fillBody, action: t.rehearse }))
      await rehearse.run(asked);
  }
</script>

<Button size="small" icon="bot" busy={rehearse.pending} onclick={fill}>{t.fill}</Button>
