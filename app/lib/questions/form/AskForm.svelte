<script lang="ts">
  import { graphql, mutation, newRequestId, query } from '../../api/index.ts';
  import { entryFor } from '../../games/registry.ts';
  import { SetupFields } from '../../games/rules/setup.ts';
  import type { Lesson } from '../../lessons/documents.ts';
  import { t as rounds } from '../../lessons/rounds/rounds.messages.ts';
  import Form from '../../ui/fields/Form.svelte';
  import Select from '../../ui/fields/Select.svelte';
  import { AskQuestion } from '../documents.ts';
  import { emptyDraft, tidy } from './draft.ts';
  import { t } from './form.messages.ts';
  import QuestionFields from './QuestionFields.svelte';

  let { lesson, onasked }: { lesson: Lesson; onasked: () => void } = $props();
  const asking = mutation(AskQuestion, { inline: true });
  const started = query(
    graphql(
      `
        query RoundsToPredict($id: ID!) {
          lesson(id: $id) {
            rounds {
              id
              number
              setup {
                ...SetupFields
              }
            }
          }
        }
      `,
      [SetupFields],
    ),
    () => ({ id: lesson.id }),
  );
  const given = $derived(started.data?.lesson?.rounds.toReversed() ?? []);
  let draft = $state.raw(emptyDraft());
  /** Empty for the next round. */
  let roundId = $state('');

  // Sending the same form again after a lost answer asks no second question.
  let last = { form: '', requestId: '' };
  async function ask() {
    const { prediction, ...wording } = tidy(draft);
    const input = {
      ...wording,
      lessonId: lesson.id,
      prediction: prediction && { kind: prediction, roundId: roundId || null },
    };
    if (JSON.stringify(input) !== last.form)
      last = { form: JSON.stringify(input), requestId: newRequestId() };
    if (await asking.run({ input: { ...input, requestId: last.requestId } })) onasked();
  }
</script>

<Form submit={t.send} onsubmit={ask} action={asking}>
  <QuestionFields bind:draft setup={given.find(({ id }) => id === roundId)?.setup ?? lesson.nextSetup}>
    {#snippet about()}
      <Select
        label={t.about}
        options={[
          { value: '', label: t.nextRound(entryFor(lesson.nextSetup).name()) },
          ...given.map(({ id, number, setup }) => ({
            value: id,
            label: `${rounds.round(number)} · ${entryFor(setup).name()}`,
          })),
        ]}
        bind:value={roundId}
      />
    {/snippet}
  </QuestionFields>
</Form>
