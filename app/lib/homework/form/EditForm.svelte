<script lang="ts">
  import { goto } from '$app/navigation';
  import { untrack } from 'svelte';
  import { mutation, serverNow } from '../../api/index.ts';
  import type { GameKind } from '../../games/rules/kinds.ts';
  import { common } from '../../i18n/index.ts';
  import Form from '../../ui/fields/Form.svelte';
  import { type Assignment, UpdateAssignment } from '../documents.ts';
  import { homeworkPath, isTournament } from '../words.ts';
  import { changesBetween, draftOf, inputOf, isComplete } from './draft.ts';
  import { t } from './form.messages.ts';
  import HomeworkFields from './HomeworkFields.svelte';

  let { assignment, kinds }: { assignment: Assignment; kinds: readonly GameKind[] } = $props();
  const update = mutation(UpdateAssignment, { inline: true });
  const before = untrack(() => draftOf(assignment));
  let draft = $state(before);
  const isDraft = $derived(assignment.status === 'DRAFT');

  async function submit() {
    const [was, now] = [before, draft].map((each) => {
      const game = kinds.find(({ kind }) => kind === each.kind);
      return game && inputOf(each, game);
    });
    if (!was || !now) return;
    const input = {
      ...changesBetween(was, now),
      ...(isDraft && { dueAt: now.dueAt }),
      ...(before.opensLater && !draft.opensLater && { opensAt: new Date(serverNow() - 1000).toISOString() }),
    };
    if (await update.run({ id: assignment.id, input }))
      await goto(homeworkPath(assignment), { replaceState: true });
  }
</script>

<Form
  submit={isDraft ? t.publish : common.save}
  action={update}
  disabled={!isComplete(draft)}
  onsubmit={submit}
>
  <HomeworkFields
    bind:draft
    {kinds}
    courseId={assignment.courseId}
    markings={isTournament(assignment) ? [] : ['COMPLETION', 'JUDGEMENT']}
    fixed={!!assignment.progress?.games || !!assignment.tournamentId}
  />
</Form>
