<script lang="ts">
  import { serverNow } from '../../api/index.ts';
  import { formatClock } from '../../i18n/index.ts';
  import { announce } from '../../ui/overlays/announcer.svelte.ts';
  import Icon from '../../ui/Icon.svelte';
  import { t } from '../games.messages.ts';

  const WARN_AT = 5;

  let { deadline, mine = false }: { deadline: string; mine?: boolean } = $props();
  const seconds = $derived(Math.max(0, Math.ceil((Date.parse(deadline) - serverNow()) / 1000)));

  $effect(() => {
    if (mine && seconds === WARN_AT) announce(t.hurry);
  });
</script>

<span class={['number', { late: seconds <= WARN_AT }]} role="timer" aria-label={t.timeLeft}>
  <Icon name="clock" />
  {formatClock(seconds)}
</span>

<style>
  span {
    padding-inline: 0.3em;
    border-radius: 1em;
    font-weight: 600;
    white-space: nowrap;
  }

  .late {
    background: var(--card-back);
    color: #fff;
  }
</style>
