<script lang="ts">
  import { goto } from '$app/navigation';
  import { untrack } from 'svelte';
  import { graphql, mutation, newRequestId, query } from '../../api/index.ts';
  import { courses } from '../../courses/current.svelte.ts';
  import type { GameKind } from '../../games/rules/kinds.ts';
  import Form from '../../ui/fields/Form.svelte';
  import { homeworkPath } from '../words.ts';
  import { inputOf, isComplete, newDraft } from './draft.ts';
  import { t } from './form.messages.ts';
  import HomeworkFields from './HomeworkFields.svelte';

  let { kinds, first }: { kinds: readonly GameKind[]; first: GameKind } = $props();

  const create = mutation(
    graphql(`
      mutation SetHomework($input: AssignmentCreateInput!) {
        assignmentCreate(input: $input) {
          id
        }
      }
    `),
    { inline: true },
  );
  const earlier = query(
    graphql(`
      query HomeworkSoFar($courseId: ID!) {
        assignments(courseId: $courseId, first: 1000) {
          nodes {
            id
          }
        }
      }
    `),
    () => (courses.id ? { courseId: courses.id } : null),
  );
  const untitled = $derived(t.numbered((earlier.data?.assignments.nodes.length ?? 0) + 1));
  // One for the form, so that trying again after a lost answer sets nothing twice.
  const requestId = newRequestId();
  let draft = $state(untrack(() => newDraft(first)));

  async function submit() {
    const game = kinds.find(({ kind }) => kind === draft.kind) ?? first;
    const courseId = await courses.idForNew();
    if (!courseId) return;
    const input = { ...inputOf(draft, game), title: draft.title.trim() || untitled, courseId, requestId };
    const made = (await create.run({ input }))?.assignmentCreate;
    if (made) await goto(homeworkPath(made), { replaceState: true });
  }
</script>

<Form submit={t.set} action={create} disabled={!isComplete(draft)} onsubmit={submit}>
  <HomeworkFields
    bind:draft
    {kinds}
    {untitled}
    courseId={courses.id}
    markings={['COMPLETION', 'JUDGEMENT', 'ENTRY']}
  />
</Form>
