<!-- @component Gives a lesson that is already open a plan. -->
<script lang="ts">
  import { mutation, newRequestId } from '../../api/index.ts';
  import Button from '../../ui/Button.svelte';
  import Form from '../../ui/fields/Form.svelte';
  import Dialog from '../../ui/overlays/Dialog.svelte';
  import { StartPlan } from '../documents.ts';
  import PlanField from '../library/PlanField.svelte';
  import { t } from './desk.messages.ts';

  let { lessonId }: { lessonId: string } = $props();
  const start = mutation(StartPlan, { inline: true });
  let open = $state(false);
  let planId = $state('');

  async function submit() {
    if (await start.run({ lessonId, planId, requestId: newRequestId() })) open = false;
  }
</script>

<Button icon="flow" onclick={() => (open = true)}>{t.follow}</Button>
<Dialog bind:open title={t.follow}>
  <Form submit={t.follow} action={start} disabled={!planId} onsubmit={submit}>
    <PlanField courseId={null} bind:planId />
  </Form>
</Dialog>
