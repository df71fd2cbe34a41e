<!-- @component Opens a tournament in a lesson, or else in this tab's course. -->
<script lang="ts">
  import { graphql, mutation, newRequestId } from '../../api/index.ts';
  import { courses } from '../../courses/current.svelte.ts';
  import { gameKinds, setupInput } from '../../games/rules/kinds.ts';
  import type { Rules } from '../../games/rules/setup.ts';
  import Form from '../../ui/fields/Form.svelte';
  import TextField from '../../ui/fields/TextField.svelte';
  import Loaded from '../../ui/states/Loaded.svelte';
  import { t as shared } from '../tournaments.messages.ts';
  import GameFields from './GameFields.svelte';
  import { t } from './running.messages.ts';

  let { lessonId, onopened }: { lessonId?: string; onopened: (id: string) => void } = $props();
  const opening = mutation(
    graphql(`
      mutation OpenTournament($input: TournamentOpenInput!) {
        tournamentOpen(input: $input) {
          id
        }
      }
    `),
    { inline: true },
  );
  const known = gameKinds();
  const kinds = $derived(known.data?.filter(({ hasStrategies }) => hasStrategies) ?? []);
  let kind = $derived(kinds[0]?.kind ?? '');
  let rules: Rules = $derived(kinds[0]?.standard ?? {});
  let title = $state('');
  let requestId = newRequestId();

  async function submit() {
    const game = kinds.find((each) => each.kind === kind);
    const courseId = lessonId ? null : await courses.idForNew();
    if (!game || courseId === undefined) return;
    const input = {
      title: title.trim() || shared.tournament,
      game: setupInput(game, rules),
      courseId,
      lessonId,
      requestId,
    };
    const opened = (await opening.run({ input }))?.tournamentOpen;
    if (!opened) return;
    requestId = newRequestId();
    onopened(opened.id);
  }
</script>

<Loaded from={known}>
  <Form submit={t.open} action={opening} onsubmit={submit}>
    <TextField label={t.title} placeholder={shared.tournament} maxlength={200} bind:value={title} />
    <GameFields {kinds} bind:kind bind:rules />
    <p class="small muted">{lessonId ? shared.lead : t.forCourse}</p>
  </Form>
</Loaded>
