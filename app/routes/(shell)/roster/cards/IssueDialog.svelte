<script lang="ts">
  import { goto } from '$app/navigation';
  import Choice from '$lib/ui/fields/Choice.svelte';
  import Dialog from '$lib/ui/overlays/Dialog.svelte';
  import Form from '$lib/ui/fields/Form.svelte';
  import { t } from './cards.messages.ts';
  import { issueCards } from './issued.svelte.ts';

  let { userIds, onclose }: { userIds: string[]; onclose(): void } = $props();
  let open = $state(true);
  let onlyMissing = $state(true);
  let pending = $state(false);

  async function issue() {
    pending = true;
    if (await issueCards(userIds, onlyMissing)) await goto('/roster/cards');
    open = false;
  }
</script>

<Dialog bind:open title={t.title} {onclose}>
  <Form submit={t.issueMany} action={{ pending, error: undefined }} onsubmit={issue}>
    <Choice
      label={t.forWhom}
      options={[
        { value: true, label: t.onlyMissing, hint: t.onlyMissingHint },
        { value: false, label: t.everyone, hint: t.replaceBody },
      ]}
      bind:value={onlyMissing}
    />
  </Form>
</Dialog>
