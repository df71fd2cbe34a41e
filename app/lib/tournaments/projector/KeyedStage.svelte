<!-- @component The stage with its own keys and buttons, for when no plan leads. -->
<script lang="ts">
  import { common } from '../../i18n/index.ts';
  import Button from '../../ui/Button.svelte';
  import { urlTextWithin } from '../../ui/url-choices.svelte.ts';
  import Stage from './Stage.svelte';
  import { t } from './stage.messages.ts';
  import StageAction from './StageAction.svelte';

  /** A presenter's clicker sends the page keys. */
  const STEPS: Partial<Record<string, number>> = { ArrowRight: 1, PageDown: 1, ArrowLeft: -1, PageUp: -1 };

  interface Props {
    id: string;
    names: boolean;
    people?: number;
    repeatable?: boolean;
    onrepeated?: (id: string) => void;
  }

  let { id, names, people, repeatable = true, onrepeated }: Props = $props();
  // In the address, so that a reload neither spoils the reveal nor begins it again.
  const kept = urlTextWithin('reveal', () => id);
  let pages = $state(1);
  const page = $derived(Math.min(pages - 1, Math.max(0, Math.trunc(Number(kept.current)) || 0)));

  const mayTurn = (step: number) => page + step >= 0 && page + step < pages;
  const turn = (step: number) => (kept.current = String(page + step));

  function onkeydown(event: KeyboardEvent) {
    const step = STEPS[event.key];
    const busy = event.target instanceof Element && event.target.closest('select, dialog');
    if (!step || busy || event.altKey || event.metaKey || event.defaultPrevented || !mayTurn(step)) return;
    event.preventDefault();
    turn(step);
  }
</script>

<svelte:window onkeydowncapture={onkeydown} />

<Stage {id} {names} {people} {page} onpages={(count) => (pages = count)}>
  {#snippet controls(tournament)}
    {#if pages > 1}
      <Button size="small" icon="left" label={common.back} disabled={!mayTurn(-1)} onclick={() => turn(-1)} />
      <span class="muted number">{page + 1} / {pages}</span>
      <Button size="small" icon="right" label={t.next} disabled={!mayTurn(1)} onclick={() => turn(1)} />
    {/if}
    {#if !mayTurn(1)}<StageAction {tournament} {repeatable} {onrepeated} />{/if}
  {/snippet}
</Stage>
