<script lang="ts">
  import { graphql, mutation, newRequestId } from '$lib/api/index.ts';
  import Form from '$lib/ui/fields/Form.svelte';
  import TextField from '$lib/ui/fields/TextField.svelte';
  import Dialog from '$lib/ui/overlays/Dialog.svelte';
  import { enter } from './enter.ts';
  import { t } from './list.messages.ts';

  let { onclose }: { onclose(): void } = $props();
  const create = mutation(
    graphql(`
      mutation CreateCourse($title: String!, $requestId: String) {
        courseCreate(title: $title, requestId: $requestId) {
          id
        }
      }
    `),
    { inline: true },
  );
  const requestId = newRequestId();
  let title = $state('');

  async function submit() {
    const made = await create.run({ title, requestId });
    if (made) await enter(made.courseCreate.id);
  }
</script>

<Dialog open title={t.newCourse} {onclose}>
  <Form submit={t.create} action={create} onsubmit={submit}>
    <TextField
      label={t.name}
      hint={t.nameHint}
      required
      autocomplete="off"
      maxlength={200}
      bind:value={title}
    />
  </Form>
</Dialog>
