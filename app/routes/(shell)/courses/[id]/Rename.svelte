<script lang="ts">
  import { mutation } from '$lib/api/index.ts';
  import Form from '$lib/ui/fields/Form.svelte';
  import TextField from '$lib/ui/fields/TextField.svelte';
  import { toast } from '$lib/ui/overlays/toasts.svelte.ts';
  import Panel from '$lib/ui/Panel.svelte';
  import { t as list } from '../list.messages.ts';
  import { type PanelProps, RenameCourse } from './documents.ts';
  import { t } from './settings.messages.ts';

  let { course, onchange }: PanelProps = $props();
  const rename = mutation(RenameCourse, { inline: true });
  // In two steps, so that what is typed outlasts a refresh that brings the same title.
  const stored = $derived(course.title);
  let title = $derived(stored);

  async function submit() {
    if (!(await rename.run({ id: course.id, title }))) return;
    toast(t.renamed);
    await onchange();
  }
</script>

<Panel>
  <Form submit={t.rename} action={rename} onsubmit={submit}>
    <TextField
      label={list.name}
      hint={list.nameHint}
      required
      autocomplete="off"
      maxlength={200}
      bind:value={title}
    />
  </Form>
</Panel>
