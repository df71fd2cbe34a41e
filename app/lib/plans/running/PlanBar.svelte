<!-- @component The projector's controls for a plan, and its keys. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { StageProps } from '../../lessons/stage.ts';
  import { announce } from '../../ui/overlays/announcer.svelte.ts';
  import type { Run } from './fields.ts';
  import PlanControls from './PlanControls.svelte';
  import { remoteControl } from './remote.svelte.ts';
  import { t } from './running.messages.ts';

  /** Clickers send the page keys or the arrows. */
  const FORWARD = ['PageDown', 'ArrowRight', 'ArrowDown', ' '];
  const BACKWARD = ['PageUp', 'ArrowLeft', 'ArrowUp'];
  const TAKES_ARROWS = 'input:not([type=checkbox]), textarea, select, [role=menu]';
  const TAKES_SPACE = 'button, input, summary';

  let { lesson, view }: StageProps = $props();
  // The plan may be gone a moment before this component is.
  let last = untrack(() => lesson.planRun) as Run;
  const run = $derived((last = lesson.planRun ?? last));
  const remote = remoteControl(
    () => lesson.id,
    () => run,
  );
  const place = $derived(run.step ? t.stepOf(run.position, run.stepCount) : '');

  $effect(() => {
    if (place) announce(place);
    // A new step takes the stage back from whatever was called up over the last.
    untrack(() => {
      if (view.lobby && place) view.lobby = false;
    });
  });

  function onkeydown(event: KeyboardEvent) {
    const { key, target } = event;
    const forward = FORWARD.includes(key);
    if (run.aside || !(forward || BACKWARD.includes(key))) return;
    if (event.altKey || event.metaKey || event.ctrlKey || document.querySelector('dialog[open]')) return;
    // A list that was used with the mouse keeps the focus, and must not swallow the clicker.
    const takers =
      key === ' ' ? `${TAKES_ARROWS}, ${TAKES_SPACE}` : key.startsWith('Page') ? '[role=menu]' : TAKES_ARROWS;
    if (target instanceof Element && target.closest(takers)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    if (event.repeat) return;
    if (view.lobby && run.step) view.lobby = false;
    else void (forward ? remote.next() : remote.back());
  }
</script>

<svelte:window onkeydowncapture={onkeydown} />

<PlanControls {run} {remote} compact />
{#if place}<span class="muted number">{place}</span>{/if}
