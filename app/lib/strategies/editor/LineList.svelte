<script lang="ts">
  import { type Snippet, tick } from 'svelte';
  import Button from '../../ui/Button.svelte';
  import Icon from '../../ui/Icon.svelte';
  import { announce } from '../../ui/overlays/announcer.svelte.ts';
  import Dialog from '../../ui/overlays/Dialog.svelte';
  import type { Check, Language } from '../documents.ts';
  import type { Line } from '../lines.ts';
  import { idleCauses, t } from '../strategies.messages.ts';
  import { otherwiseOf, sentenceOf, type StrategyWording } from '../wording.ts';
  import { newLine } from './conditions.ts';
  import LineForm from './LineForm.svelte';

  interface Props {
    lines: Line[];
    language: Language;
    wording: StrategyWording;
    idle: Check['idleLines'];
    onchange(lines: Line[]): void;
    /** More buttons, beside the one that adds a line. */
    children: Snippet;
  }

  let { lines, language, wording, idle, onchange, children }: Props = $props();
  const causes = $derived(new Map(idle.map(({ line, cause }) => [line - 1, cause])));
  const full = $derived(lines.length >= language.maxLines);
  let list = $state<HTMLElement>();
  let open = $state(false);
  /** The index of the line in the dialog: past the last, for a new one. */
  let editing = $state(0);

  function edit(index: number) {
    [editing, open] = [index, true];
  }

  function replace(...replacement: Line[]) {
    open = false;
    onchange(lines.toSpliced(editing, 1, ...replacement));
  }

  /** The focus goes with the line, so that it can be moved further. */
  async function move(index: number, by: -1 | 1) {
    const moved = lines.slice(index, index + 1);
    onchange(lines.toSpliced(index, 1).toSpliced(index + by, 0, ...moved));
    announce(t.moved(index + by + 1));
    await tick();
    list?.children[index + by]?.querySelector<HTMLElement>(`[data-by="${by}"]`)?.focus();
  }
</script>

<p class="small muted">{t.firstDecides}</p>
<ol class="plain" bind:this={list}>
  {#each lines as line, index (index)}
    {const cause = $derived(causes.get(index))}
    <li class={{ idle: cause }}>
      <button type="button" class="line" onclick={() => edit(index)}>
        <b class="place number">{index + 1}</b>
        <span>
          {sentenceOf(wording, line)}
          {#if cause}<span class="why small"><Icon name="alert" /> {idleCauses[cause]}</span>{/if}
        </span>
      </button>
      {#if lines.length > 1}
        <div class="order">
          {#each [-1, 1] as const as by (by)}
            <Button
              variant="ghost"
              size="small"
              icon="up"
              data-by={by}
              label={by < 0 ? t.moveUp(index + 1) : t.moveDown(index + 1)}
              disabled={!lines[index + by]}
              onclick={() => move(index, by)}
            />
          {/each}
        </div>
      {/if}
    </li>
  {/each}
  <li class="otherwise muted">{otherwiseOf(wording, lines.length)}</li>
</ol>
<div class="row">
  <Button icon="plus" disabled={full} onclick={() => edit(lines.length)}>{t.addLine}</Button>
  {@render children()}
</div>
{#if full}<p class="small muted">{t.full(language.maxLines)}</p>{/if}

<Dialog bind:open title={editing < lines.length ? t.line(editing + 1) : t.newLine}>
  <LineForm
    initial={lines[editing] ?? newLine(language, lines)}
    facts={language.facts}
    {wording}
    onsave={replace}
    onremove={editing < lines.length ? () => replace() : undefined}
  />
</Dialog>

<style>
  ol {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
  }
  li {
    display: flex;
    align-items: center;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
  }
  .idle {
    border-style: dashed;
    background: var(--warning-soft);
  }
  .line {
    display: grid;
    flex: 1;
    grid-template-columns: auto minmax(0, 1fr);
    gap: var(--space-2);
    align-items: baseline;
    align-self: stretch;
    align-content: center;
    min-width: 0;
    padding: var(--space-3);
    border: 0;
    border-radius: inherit;
    background: none;
    line-height: 1.35;
    text-align: start;
  }
  @media (hover: hover) {
    .line:hover {
      background: rgb(128 128 128 / 10%);
    }
  }
  .place {
    min-width: 1.5rem;
    padding: 0 0.3em;
    border-radius: 0.75rem;
    background: var(--accent-soft);
    color: var(--accent);
    font-size: var(--text-s);
    line-height: 1.5rem;
    text-align: center;
  }
  .why {
    display: block;
    margin-top: var(--space-1);
    color: var(--warning);
  }
  .order {
    display: grid;
  }
  .order :global([data-by='1'] svg) {
    transform: rotate(180deg);
  }
  .otherwise {
    padding: var(--space-2) var(--space-3) var(--space-2) 2.75rem;
    border-color: transparent;
    background: var(--sunken);
  }
  .row {
    --gap: var(--space-2);
  }
</style>
