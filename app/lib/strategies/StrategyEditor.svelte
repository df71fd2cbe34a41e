<!-- @component Writes a strategy, and shows what it comes to. The draft is kept on this device under `draftKey`. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { query, session } from '../api/index.ts';
  import { gameKinds, setupInput } from '../games/rules/kinds.ts';
  import type { Setup } from '../games/rules/setup.ts';
  import Loaded from '../ui/states/Loaded.svelte';
  import { LanguageQuery } from './documents.ts';
  import Workbench from './editor/Workbench.svelte';
  import type { AnsweredLine, Line } from './lines.ts';
  import Worded from './Worded.svelte';

  interface Props {
    setup: Pick<Setup, 'kind' | 'rules'>;
    draftKey: string;
    /** What has been handed in. It is shown unless there is a draft that differs. */
    initial?: readonly AnsweredLine[] | null;
    actions?: Snippet<[{ lines: Line[]; valid: boolean }]>;
  }

  let { setup, draftKey, initial = null, actions }: Props = $props();
  const kinds = gameKinds();
  // A live parent gives its props anew with each frame, which must not close a half-written line.
  const kind = $derived(setup.kind);
  const key = $derived(`${session.user?.id} ${kind} ${draftKey}`);
  const declared = $derived(kinds.data?.find((each) => each.kind === kind));
  const game = $derived(declared && setupInput(declared, setup.rules));
  const language = query(LanguageQuery, () => (game ? { game } : null));
</script>

<Loaded from={kinds}>
  <Loaded from={language}>
    {#snippet children({ strategyLanguage })}
      <Worded {kind}>
        {#snippet children(wording)}
          {#key key}
            {#if game}
              <Workbench {kind} {game} language={strategyLanguage} {wording} {draftKey} {initial} {actions} />
            {/if}
          {/key}
        {/snippet}
      </Worded>
    {/snippet}
  </Loaded>
</Loaded>
