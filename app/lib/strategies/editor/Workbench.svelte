<!-- @component The lines, beside what the server makes of them. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { session } from '../../api/index.ts';
  import type { GameSetupInput } from '../../games/rules/kinds.ts';
  import Button from '../../ui/Button.svelte';
  import Panel from '../../ui/Panel.svelte';
  import Notice from '../../ui/states/Notice.svelte';
  import { checking } from '../check/checking.svelte.ts';
  import Findings from '../check/Findings.svelte';
  import type { Language } from '../documents.ts';
  import { type AnsweredLine, type Line, linesFrom } from '../lines.ts';
  import TryOut from '../playing/TryOut.svelte';
  import { t } from '../strategies.messages.ts';
  import type { StrategyWording } from '../wording.ts';
  import { draft } from './draft.svelte.ts';
  import LineList from './LineList.svelte';
  import Starters from './Starters.svelte';

  interface Props {
    kind: string;
    game: GameSetupInput;
    language: Language;
    wording: StrategyWording;
    draftKey: string;
    initial: readonly AnsweredLine[] | null;
    actions?: Snippet<[{ lines: Line[]; valid: boolean }]>;
  }

  let { kind, game, language, wording, draftKey, initial, actions }: Props = $props();
  const entered = $derived(initial && linesFrom(initial));
  // svelte-ignore state_referenced_locally (it is made anew for another key)
  const written = draft(
    draftKey,
    () => entered,
    () => linesFrom(language.starters[0]?.lines ?? []),
  );
  const lines = $derived(written.lines);
  const check = checking(
    () => game,
    () => lines,
  );
</script>

<div class="columns">
  <Panel title={t.yours}>
    <LineList {lines} {language} {wording} idle={check.idleLines} onchange={written.change}>
      <Starters
        {language}
        {wording}
        {entered}
        ownKey={draftKey === kind ? null : kind}
        onpick={written.change}
      />
      <Button variant="ghost" icon="repeat" disabled={!written.canUndo} onclick={written.undo}>
        {t.undo}
      </Button>
    </LineList>
    {#if check.fault}<Notice tone="danger">{check.fault.text}</Notice>{/if}
    {@render actions?.({ lines, valid: !check.fault })}
  </Panel>
  {#if !check.fault}
    <Findings {check} {language} {wording}>
      {#if session.has('STUDENT', 'TEACHER')}<TryOut {game} {lines} />{/if}
    </Findings>
  {/if}
</div>

<style>
  .columns {
    --column: 24rem;
  }
</style>
