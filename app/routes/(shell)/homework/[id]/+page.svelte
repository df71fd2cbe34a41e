<script lang="ts">
  import { graphql, live } from '$lib/api/index.ts';
  import { AssignmentFields } from '$lib/homework/documents.ts';
  import OwnWork from '$lib/homework/student/OwnWork.svelte';
  import Lazy from '$lib/ui/states/Lazy.svelte';
  import Loaded from '$lib/ui/states/Loaded.svelte';

  let { params } = $props();
  const followed = live(
    graphql(
      `
        subscription Assignment($id: ID!) {
          assignment(id: $id) {
            ...AssignmentFields
          }
        }
      `,
      [AssignmentFields],
    ),
    () => ({ id: params.id }),
  );
</script>

<Loaded from={followed}>
  {#snippet children({ assignment })}
    {#if assignment.progress}
      <Lazy
        load={() => import('$lib/homework/class/ClassWork.svelte')}
        props={{ assignment, progress: assignment.progress }}
      />
    {:else if assignment.myWork}
      <OwnWork terms={assignment} work={assignment.myWork} />
    {/if}
  {/snippet}
</Loaded>
