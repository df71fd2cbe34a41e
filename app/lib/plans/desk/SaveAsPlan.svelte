<script lang="ts">
  import { goto } from '$app/navigation';
  import { graphql, mutation, newRequestId } from '../../api/index.ts';
  import Button from '../../ui/Button.svelte';
  import { t } from './desk.messages.ts';

  let { lessonId }: { lessonId: string } = $props();
  const requestId = newRequestId();
  const saving = mutation(
    graphql(`
      mutation PlanFromLesson($lessonId: ID!, $requestId: String) {
        planFromLesson(lessonId: $lessonId, requestId: $requestId) {
          id
        }
      }
    `),
  );

  async function save() {
    const saved = await saving.run({ lessonId, requestId });
    if (saved) await goto(`/plans/${saved.planFromLesson.id}`);
  }
</script>

<Button variant="ghost" icon="flow" busy={saving.pending} onclick={save}>{t.save}</Button>
