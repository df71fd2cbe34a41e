<!-- @component A student's own rounds, beginning with `roundId`. Key it by that id. -->
<script lang="ts">
  import { graphql, query } from '../api/index.ts';
  import { formatNumber } from '../i18n/index.ts';
  import { AdviceFields, factsOf } from '../perfect-play/advice.ts';
  import { formatCost, formatSigned } from '../perfect-play/figures.ts';
  import Guided from '../perfect-play/Guided.svelte';
  import HouseRules from '../games/rules/HouseRules.svelte';
  import { t as judged } from '../perfect-play/judgement.messages.ts';
  import { formatJudgement, JudgedFields, judgementTile } from '../perfect-play/judgement.ts';
  import Options from '../perfect-play/Options.svelte';
  import { t as records } from '../perfect-play/records/records.messages.ts';
  import { t as review } from '../perfect-play/review/review.messages.ts';
  import Tiles from '../perfect-play/Tiles.svelte';
  import Loaded from '../ui/states/Loaded.svelte';
  import Panel from '../ui/Panel.svelte';
  import { urlTextWithin } from '../ui/url-choices.svelte.ts';
  import { t } from './debrief.messages.ts';
  import RoundPicker from './RoundPicker.svelte';
  import { endedRounds } from './rounds.svelte.ts';

  let { lessonId, roundId }: { lessonId: string; roundId: string } = $props();
  const rounds = endedRounds(() => lessonId);
  const picked = urlTextWithin('round', () => roundId);
  const chosen = $derived(picked.current || roundId);
  const summary = query(
    graphql(
      `
        query MyDebrief($roundId: ID!) {
          myDebrief(roundId: $roundId) {
            games
            wins
            losses
            ...JudgedFields
            classJudgement
            classRealDecisions
            measure
            luck
            skill
            worstMistake {
              choice
              cost
              advice {
                ...AdviceFields
              }
            }
          }
        }
      `,
      [AdviceFields, JudgedFields],
    ),
    () => ({ roundId: chosen }),
  );
  const setup = $derived(rounds.options.find(({ value }) => value === chosen)?.setup);
</script>

<Panel title={t.yourRound}>
  {#snippet actions()}
    {#if rounds.options.length > 1}<RoundPicker
        label={t.round}
        options={rounds.options}
        bind:value={() => chosen, (id) => (picked.current = id)}
      />{/if}
  {/snippet}
  <Loaded from={summary}>
    {#snippet children({ myDebrief: own })}
      {#if own}{#if setup}<HouseRules {setup} named />{/if}<Tiles
          tiles={[
            judgementTile(own),
            {
              label: records.wins,
              value: formatNumber(own.wins),
              hint: records.ofGames(own.games, own.losses),
            },
            { label: records.luck, value: formatSigned(own.luck, 2), hint: t[own.measure] },
            { label: records.skill, value: formatSigned(own.skill, 2), hint: t[own.measure] },
          ]}
        />
        <p class="small muted">
          {#if own.classJudgement !== null}<b>
              {t.classHad(formatJudgement(own.classJudgement), own.classRealDecisions)}
            </b>{/if}
          {judged.meaning}
        </p>
        {#if own.worstMistake && setup}
          {const { choice, cost, advice } = $derived(own.worstMistake)}
          <Guided kind={setup.kind}>
            {#snippet children(guide)}
              <div class="stack" style:--gap="var(--space-2)">
                <h3>{t.worst}</h3>
                <p class="muted">{guide.knew(factsOf(advice))}</p>
                <p>
                  {review.better(
                    guide.action(advice.best),
                    guide.action(choice),
                    formatCost(advice.measure, cost),
                  )}
                </p>
                <Options {advice} {guide} />
              </div>{/snippet}
          </Guided>
        {:else if own.judgement === 1}
          <p>{t.flawless}</p>
        {/if}
      {:else}
        <p class="muted">{t.satOut}</p>
      {/if}
    {/snippet}
  </Loaded>
</Panel>
