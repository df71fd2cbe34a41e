<script lang="ts">
  import { graphql, mutation, newRequestId } from '$lib/api/index.ts';
  import Button from '$lib/ui/Button.svelte';
  import Form from '$lib/ui/fields/Form.svelte';
  import TextField from '$lib/ui/fields/TextField.svelte';
  import Dialog from '$lib/ui/overlays/Dialog.svelte';
  import { toast } from '$lib/ui/overlays/toasts.svelte.ts';
  import Panel from '$lib/ui/Panel.svelte';
  import { enter } from '../../enter.ts';
  import { t as list } from '../../list.messages.ts';
  import type { PanelProps } from '../documents.ts';
  import { t } from './copy.messages.ts';

  let { course }: Pick<PanelProps, 'course'> = $props();
  const copy = mutation(
    graphql(`
      mutation CopyCourse($id: ID!, $title: String!, $requestId: String) {
        courseCopy(id: $id, title: $title, requestId: $requestId) {
          id
          title
        }
      }
    `),
    { inline: true },
  );
  // It outlasts the dialog, so that trying again after a lost answer finds the first copy.
  const requestId = newRequestId();
  let asking = $state(false);
  let title = $state('');

  function ask() {
    copy.reset();
    title ||= t.suggestion(course.title.slice(0, 170));
    asking = true;
  }

  async function submit() {
    const made = await copy.run({ id: course.id, title, requestId });
    if (!made) return;
    await enter(made.courseCopy.id);
    toast(t.made(made.courseCopy.title));
  }
</script>

<Panel title={t.title}>
  <p class="small muted">{t.lead}</p>
  <div class="row"><Button icon="copy" onclick={ask}>{t.copy}</Button></div>
</Panel>

{#if asking}
  <Dialog open title={t.copy} onclose={() => (asking = false)}>
    <Form submit={t.make} action={copy} onsubmit={submit}>
      <TextField
        label={list.name}
        hint={list.nameHint}
        required
        autocomplete="off"
        maxlength={200}
        bind:value={title}
      />
    </Form>
  </Dialog>
{/if}
