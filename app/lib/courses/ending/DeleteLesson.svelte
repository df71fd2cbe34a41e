<script lang="ts">
  import { query } from '../../api/index.ts';
  import Button from '../../ui/Button.svelte';
  import DeleteDialog from './DeleteDialog.svelte';
  import { MayDeleteLesson } from './documents.ts';
  import { t } from './ending.messages.ts';

  let { lesson }: { lesson: { id: string; title: string } } = $props();
  const rights = query(MayDeleteLesson, () => ({ id: lesson.id }));
  let open = $state(false);
</script>

{#if rights.data?.lesson?.canDelete}
  <div class="row">
    <Button variant="ghost" icon="trash" onclick={() => (open = true)}>{t.deleteLesson}</Button>
  </div>
  <DeleteDialog bind:open kind="lesson" subject={lesson} />
{/if}
