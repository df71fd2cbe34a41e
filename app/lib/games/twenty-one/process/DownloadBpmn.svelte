<script lang="ts">
  import type { Snippet } from 'svelte';
  import { mutation } from '$lib/api/index.ts';
  import { apiLanguage } from '$lib/api/language.ts';
  import Button from '$lib/ui/Button.svelte';
  import { download } from '$lib/ui/sharing/download.ts';
  import type { Game, Rules } from '../documents.ts';
  import { BpmnQuery } from './process.ts';

  interface Props {
    rules: Rules;
    cardSource?: Game['cardSource'];
    children: Snippet;
  }

  let { rules, cardSource, children }: Props = $props();
  const fetching = mutation(BpmnQuery);

  async function save() {
    const file = (await fetching.run({ rules, cardSource, language: apiLanguage() }))?.processDiagram;
    if (file) download(file.fileName, file.bpmn, 'application/octet-stream');
  }
</script>

<Button size="small" icon="download" busy={fetching.pending} onclick={save}>{@render children()}</Button>
