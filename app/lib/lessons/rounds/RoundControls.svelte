<!-- @component The buttons for a round that is under way. -->
<script lang="ts">
  import { graphql, mutation } from '../../api/index.ts';
  import Button from '../../ui/Button.svelte';
  import { confirm } from '../../ui/overlays/confirm.svelte.ts';
  import AddTime from '../countdown/AddTime.svelte';
  import type { Round } from '../documents.ts';
  import { t } from '../running.messages.ts';

  /** With `planned`, the plan's own button ends it. */
  let { round, size, planned = false }: { round: Round; size?: 'small'; planned?: boolean } = $props();

  const pause = mutation(
    graphql(`
      mutation PauseRound($roundId: ID!) {
        roundPause(roundId: $roundId) {
          id
        }
      }
    `),
  );
  const resume = mutation(
    graphql(`
      mutation ResumeRound($roundId: ID!) {
        roundResume(roundId: $roundId) {
          id
        }
      }
    `),
  );
  const end = mutation(
    graphql(`
      mutation EndRound($roundId: ID!) {
        roundEnd(roundId: $roundId) {
          id
        }
      }
    `),
  );
  const release = mutation(
    graphql(`
      mutation ReleaseDealers($roundId: ID!) {
        roundReleaseDealers(roundId: $roundId) {
          id
        }
      }
    `),
  );
  const setBot = mutation(
    graphql(`
      mutation SetTeacherBot($roundId: ID!, $on: Boolean!) {
        roundSetTeacherBot(roundId: $roundId, on: $on) {
          id
        }
      }
    `),
  );
  const roundId = $derived(round.id);
  const paused = $derived(round.state === 'PAUSED');

  async function endNow() {
    const asked = { roundId };
    if (await confirm({ title: t.endTitle, body: t.endBody, action: t.end, danger: true }))
      await end.run(asked);
  }
</script>

<Button
  {size}
  variant={paused ? 'primary' : 'secondary'}
  icon={paused ? 'play' : 'pause'}
  busy={pause.pending || resume.pending}
  onclick={() => (paused ? resume : pause).run({ roundId })}
>
  {paused ? t.resume : t.pause}
</Button>
{#if !planned}<Button {size} icon="last" busy={end.pending} onclick={endNow}>{t.end}</Button>{/if}
<AddTime {round} {size} />
{#if round.seating === 'AGAINST_TEACHER'}
  <Button
    {size}
    variant="ghost"
    icon={round.teacherBot ? 'person' : 'bot'}
    busy={setBot.pending}
    onclick={() => setBot.run({ roundId, on: !round.teacherBot })}
  >
    {round.teacherBot ? t.takeBack : t.botTakesOver}
  </Button>
{/if}
{#if round.cardSource === 'DEALER'}
  <Button {size} variant="ghost" icon="cards" busy={release.pending} onclick={() => release.run({ roundId })}>
    {t.release}
  </Button>
{/if}
