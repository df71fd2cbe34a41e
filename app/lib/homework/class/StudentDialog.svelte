<!-- @component One student's work, for the address's `student`. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { graphql, query } from '../../api/index.ts';
  import Dialog from '../../ui/overlays/Dialog.svelte';
  import Refused from '../../ui/states/Refused.svelte';
  import { setUrlParams, urlParam } from '../../ui/url-state.ts';
  import { type Assignment, WorkFields } from '../documents.ts';
  import Games from '../student/Games.svelte';
  import Mark from '../student/Mark.svelte';
  import When from '../When.svelte';
  import { isTournament } from '../words.ts';
  import WorkBadge from '../WorkBadge.svelte';
  import Adjust from './Adjust.svelte';
  import { t } from './class.messages.ts';

  let { assignment }: { assignment: Assignment } = $props();
  const studentId = $derived(urlParam('student'));

  const found = query(
    graphql(
      `
        query StudentsWork($id: ID!, $studentId: ID!) {
          assignment(id: $id) {
            work(studentId: $studentId, first: 1) {
              nodes {
                ...WorkFields
              }
            }
          }
        }
      `,
      [WorkFields],
    ),
    () => (studentId ? { id: assignment.id, studentId } : null),
  );
  const work = $derived(found.data?.assignment?.work?.nodes.find((each) => each.studentId === studentId));

  // Each frame of the page's subscription is a new object.
  $effect(() => {
    void assignment;
    untrack(() => work && found.refresh());
  });
</script>

<Dialog
  title={work?.name ?? t.student}
  bind:open={() => !!studentId && !!(work || found.error), () => setUrlParams({ student: '' })}
>
  {#if work}
    <p class="row">
      <WorkBadge status={work.status} /><span class="small"><When terms={assignment} {work} /></span>
    </p>
    <Mark terms={assignment} {work} />
    {#if assignment.canChange}<Adjust terms={assignment} {work} onchange={found.refresh} />{/if}
    {#if !isTournament(assignment)}<Games terms={assignment} {work} />{/if}
  {:else if found.error}
    <Refused error={found.error} retry={found.refresh} />
  {/if}
</Dialog>
