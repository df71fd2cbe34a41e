<!-- @component The time that a round under way has left. Its size follows the font's. -->
<script lang="ts">
  import { formatClock } from '../../i18n/index.ts';
  import Icon from '../../ui/Icon.svelte';
  import { announce } from '../../ui/overlays/announcer.svelte.ts';
  import { t } from './countdown.messages.ts';
  import { type Countdown, secondsLeftOf } from './countdown.ts';

  const WARN_AT = 30;

  let { countdown }: { countdown: Countdown } = $props();
  const seconds = $derived(secondsLeftOf(countdown));

  $effect(() => {
    if (seconds === WARN_AT) announce(t.soon(WARN_AT));
  });
</script>

<span class={['number', { late: seconds <= WARN_AT }]} role="timer" aria-label={t.timeLeft}>
  <Icon name={countdown.endsAt ? 'clock' : 'pause'} size="0.9em" />
  {formatClock(seconds)}
</span>

<style>
  span {
    display: inline-flex;
    flex: none;
    gap: 0.2em;
    align-items: center;
    padding-inline: 0.35em;
    border-radius: 0.35em;
    background: var(--sunken);
    font-weight: 700;
  }

  .late {
    background: var(--card-back);
    color: #fff;
  }
</style>
