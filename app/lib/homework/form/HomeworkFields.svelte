<!-- @component The terms of a piece of homework, for setting it and for editing it. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { allGroups } from '../../api/all-groups.ts';
  import { botNames } from '../../games/names.ts';
  import { entryFor } from '../../games/registry.ts';
  import Chips from '../../games/rules/form/Chips.svelte';
  import RulesField from '../../games/rules/form/RulesField.svelte';
  import HouseRules from '../../games/rules/HouseRules.svelte';
  import { type GameKind, setupOf } from '../../games/rules/kinds.ts';
  import { BOT_STYLES, t as bots } from '../../perfect-play/bots/bots.messages.ts';
  import CoachField from '../../perfect-play/CoachField.svelte';
  import Checkbox from '../../ui/fields/Checkbox.svelte';
  import Choice from '../../ui/fields/Choice.svelte';
  import Select from '../../ui/fields/Select.svelte';
  import TextField from '../../ui/fields/TextField.svelte';
  import Panel from '../../ui/Panel.svelte';
  import Notice from '../../ui/states/Notice.svelte';
  import TimeField from '../times/TimeField.svelte';
  import { isTournament } from '../words.ts';
  import { type Draft, MOST_GAMES } from './draft.ts';
  import { t } from './form.messages.ts';

  interface Props {
    draft: Draft;
    kinds: readonly GameKind[];
    courseId: string | null;
    /** Those that may be chosen. */
    markings: readonly Draft['marking'][];
    /** What it is called if the title is left empty. */
    untitled?: string;
    /** The game and its rules can no longer change. */
    fixed?: boolean;
  }

  let { draft = $bindable(), kinds, courseId, markings, untitled, fixed = false }: Props = $props();
  const game = $derived(kinds.find(({ kind }) => kind === draft.kind));
  const lostSections = untrack(() => draft.staysNarrow);
  const groups = allGroups(() => courseId);
  const sections = $derived(groups.data?.filter((group) => courseId && group.courseId === courseId) ?? []);

  function chooseGame(kind: string) {
    draft.rules = kinds.find((each) => each.kind === kind)?.standard ?? {};
    draft.kind = kind;
  }

  function tick(id: string, on: boolean) {
    draft.sectionIds = on ? [...draft.sectionIds, id] : draft.sectionIds.filter((other) => other !== id);
  }
</script>

<div class="columns">
  <Panel title={t.what}>
    <TextField
      label={t.title}
      placeholder={untitled}
      required={!untitled}
      maxlength={200}
      bind:value={draft.title}
    />
    {#if markings.length > 1}
      <Choice
        label={t.marking}
        options={markings.map((value) => ({ value, label: t[value], hint: t[`${value}_HINT`] }))}
        bind:value={draft.marking}
      />
    {/if}
    {#if game && fixed}
      <p><b>{entryFor(game).name()}</b> <HouseRules setup={setupOf(game, draft.rules)} /></p>
      {#if !isTournament(draft)}<p class="small muted">{t.begun}</p>{/if}
    {:else if game}
      <Chips
        label={t.game}
        options={kinds.map((each) => ({ value: each.kind, label: entryFor(each).name() }))}
        bind:value={() => draft.kind, chooseGame}
      />
      {#key game}<RulesField {game} outlook="folded" bind:rules={draft.rules} />{/key}
    {/if}
    {#if !isTournament(draft)}
      <div class="columns pair">
        <TextField label={t.games} type="number" min={1} max={MOST_GAMES} required bind:value={draft.games} />
        <Select
          label={bots.opponent}
          options={BOT_STYLES.map((value) => ({ value, label: botNames[value] }))}
          bind:value={draft.bot}
        />
      </div>
      <CoachField bind:allowed={draft.coach} />
      {#if draft.coach && draft.marking === 'JUDGEMENT'}<Notice tone="warning">
          {t.coachedJudgement}
        </Notice>{/if}
    {/if}
  </Panel>

  <Panel title={t.when}>
    <TimeField label={t.due} bind:value={draft.dueAt} />
    <Checkbox label={t.openLater} hint={t.openLaterHint} bind:checked={draft.opensLater} />
    {#if draft.opensLater}<TimeField label={t.opens} bind:value={draft.opensAt} />{/if}
    {#if sections.length > 0 || lostSections}
      <fieldset>
        <legend class="small"><b>{t.sections}</b></legend>
        <p class="small muted">{t.sectionsHint}</p>
        <div class="columns sections">
          {#if lostSections}<Checkbox label={t.deletedSections} bind:checked={draft.staysNarrow} />{/if}
          {#each sections as { id, name } (id)}
            <Checkbox
              label={name}
              bind:checked={() => draft.sectionIds.includes(id), (on) => tick(id, !!on)}
            />
          {/each}
        </div>
      </fieldset>
    {/if}
  </Panel>
</div>

<style>
  .pair {
    --column: 10rem;
  }

  .sections {
    --column: 9rem;
    --gap: var(--space-2) var(--space-3);
    max-height: 14rem;
    padding: var(--space-1);
    overflow-y: auto;
  }

  legend {
    padding: 0;
  }
</style>
