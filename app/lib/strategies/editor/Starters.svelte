<script lang="ts">
  import { plainWords } from '../../games/unknown/words.ts';
  import { textFor } from '../../i18n/index.ts';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/overlays/Dialog.svelte';
  import type { Language } from '../documents.ts';
  import { type Line, linesFrom } from '../lines.ts';
  import Sentences from '../Sentences.svelte';
  import { starterNames, t } from '../strategies.messages.ts';
  import type { StrategyWording } from '../wording.ts';
  import { recallDraft } from './draft.svelte.ts';

  interface Props {
    language: Language;
    wording: StrategyWording;
    entered: Line[] | null;
    /** The key of a draft from another page, to offer too. */
    ownKey: string | null;
    onpick(lines: Line[]): void;
  }

  let { language, wording, entered, ownKey, onpick }: Props = $props();
  let open = $state(false);
  const own = $derived(open && ownKey ? recallDraft(ownKey) : null);
  const offered = $derived([
    ...(entered ? [{ name: t.entered, lines: entered }] : []),
    ...(own ? [{ name: t.ownDraft, lines: own }] : []),
    ...language.starters.map(({ name, lines }) => ({
      name: textFor(starterNames, name) ?? plainWords(name),
      lines: linesFrom(lines),
    })),
  ]);

  function pick(lines: Line[]) {
    open = false;
    onpick(lines);
  }
</script>

<Button variant="ghost" icon="book" onclick={() => (open = true)}>{t.startFrom}</Button>
<Dialog bind:open title={t.startTitle}>
  <p class="small muted">{t.startHint}</p>
  {#each offered as { name, lines } (name)}
    <div class="stack small">
      <Button onclick={() => pick(lines)}>{name}</Button>
      <Sentences {wording} {lines} />
    </div>
  {/each}
</Dialog>

<style>
  div {
    --gap: var(--space-2);
  }
</style>
