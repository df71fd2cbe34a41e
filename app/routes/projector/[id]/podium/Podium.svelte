<script lang="ts">
  import { live } from '$lib/api/index.ts';
  import { t as rounds } from '$lib/lessons/rounds/rounds.messages.ts';
  import { formatJudgement } from '$lib/perfect-play/judgement.ts';
  import { sound } from '$lib/ui/sound/sound.svelte.ts';
  import Loaded from '$lib/ui/states/Loaded.svelte';
  import { PodiumSubscription } from './documents.ts';
  import Honour from './Honour.svelte';
  import { t } from './podium.messages.ts';

  /** As the first step has risen. */
  const FANFARE_SECONDS = 1.4;

  let { lessonId, names, wholeLesson }: { lessonId: string; names: boolean; wholeLesson: boolean } = $props();
  const feed = live(PodiumSubscription, () => ({ lessonId, names, wholeLesson }));

  let celebrated = false;
  $effect(() => {
    const { mostWins = [], bestJudgement = [] } = feed.data?.broadcast.podium ?? {};
    if (celebrated || mostWins.length + bestJudgement.length === 0) return;
    celebrated = true;
    sound.play('fanfare', FANFARE_SECONDS);
  });
</script>

<Loaded from={feed}>
  {#snippet children({ broadcast: { podium } })}
    {#if podium}
      <div class="podium">
        <div class="honours">
          <Honour
            icon="trophy"
            title={t.mostWins}
            hint={t.winsHint}
            empty={t.noWins}
            steps={podium.mostWins}
            format={rounds.wins}
          />
          <Honour
            icon="check"
            title={t.bestJudgement}
            hint={t.judgementHint(podium.decisionsToQualify, podium.coached)}
            empty={t.noJudgement(podium.decisionsToQualify)}
            steps={podium.bestJudgement}
            format={formatJudgement}
            counted
          />
        </div>
        {#if wholeLesson}<p class="muted">{t.allRounds(podium.mixesRules)}</p>{/if}
      </div>
    {/if}
  {/snippet}
</Loaded>

<style>
  .podium {
    display: grid;
    grid-template: 1fr / minmax(0, 1fr);
  }

  .honours {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 16em), 1fr));
    gap: 0.8em 1.2em;
  }

  p {
    font-size: 0.75em;
    text-align: center;
  }
</style>
