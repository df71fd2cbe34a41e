<!-- @component Presets at a tap, and "Custom" for the rest. `rules` always holds a whole, allowed set. -->
<script lang="ts">
  import { session } from '../../../api/index.ts';
  import { resource } from '../../../api/query.svelte.ts';
  import Refused from '../../../ui/states/Refused.svelte';
  import { fetchPart } from '../../fetch-part.ts';
  import { t as games } from '../../games.messages.ts';
  import { entryFor } from '../../registry.ts';
  import { plainWords } from '../../unknown/words.ts';
  import HouseRules from '../HouseRules.svelte';
  import { type GameKind, setupOf } from '../kinds.ts';
  import { t } from '../rules.messages.ts';
  import type { Rules } from '../setup.ts';
  import Chips from './Chips.svelte';
  import CustomRules from './CustomRules.svelte';
  import Outlook from './Outlook.svelte';

  const CUSTOM = -1;

  interface Props {
    /** Key the field by it. */
    game: GameKind;
    rules: Rules;
    /** How a teacher is shown what the change does. Fold it where the class is looking on, and should guess first. */
    outlook?: 'shown' | 'folded' | 'none';
    /** Whether dealers give the cards, which changes the odds. */
    dealt?: boolean;
  }

  let { game, rules = $bindable(), outlook = 'shown', dealt = false }: Props = $props();
  const form = resource(
    () => game.kind,
    (kind) => fetchPart(entryFor({ kind }).rulesForm),
  );
  const setup = $derived(setupOf(game, rules));
  const presets = $derived([{ name: '', rules: {} }, ...game.presets]);
  const matching = $derived(
    presets.findIndex((preset) =>
      Object.entries(setupOf(game, preset.rules).rules).every(([rule, value]) => rules[rule] === value),
    ),
  );
  // svelte-ignore state_referenced_locally (the fields stay open when their values happen to make a preset)
  let custom = $state(matching === CUSTOM);
  let valid = $state(true);

  function choose(place: number) {
    custom = place === CUSTOM;
    valid = true;
    rules = setupOf(game, presets[place]?.rules ?? rules).rules;
  }
</script>

<div class="stack">
  <Chips
    label={games.rules}
    options={[
      ...presets.map(({ name }, value) => ({
        value,
        label: name ? (form.data?.preset(name) ?? plainWords(name)) : t.standard,
      })),
      { value: CUSTOM, label: t.custom },
    ]}
    bind:value={() => (custom ? CUSTOM : matching), choose}
  />
  {#if !custom}
    <HouseRules {setup} />
  {:else if form.data}
    <CustomRules
      {game}
      form={form.data}
      initial={rules}
      onchange={(allowed) => ([valid, rules] = [!!allowed, allowed ?? rules])}
    />
  {:else if form.error}
    <Refused error={form.error} retry={() => location.reload()} />
  {/if}
  {#if outlook !== 'none' && valid && setup.changed.length > 0 && session.has('TEACHER')}
    {#if outlook === 'folded'}
      {#key JSON.stringify(rules)}
        <details>
          <summary class="small">{t.whatChanges}</summary>
          <Outlook {game} {dealt} {rules} />
        </details>
      {/key}
    {:else}
      <Outlook {game} {dealt} {rules} />
    {/if}
  {/if}
</div>

<style>
  div {
    --gap: var(--space-3);
  }
  summary {
    padding-block: var(--space-1);
    font-weight: 600;
  }
</style>
