<!-- @component Adds a minute to a round's countdown, or gives a round that has none its last two. -->
<script lang="ts">
  import { graphql, mutation } from '../../api/index.ts';
  import { messages } from '../../i18n/index.ts';
  import Button from '../../ui/Button.svelte';
  import { confirm } from '../../ui/overlays/confirm.svelte.ts';
  import type { Round } from '../documents.ts';
  import { t as running } from '../running.messages.ts';

  const t = messages({
    addMinute: { en: '+1 minute', ru: '+1 минута', zh: '加 1 分钟' },
    countdown: { en: 'Countdown', ru: 'Отсчёт', zh: '倒计时' },
    lastMinutes: {
      en: 'End the round in two minutes?',
      ru: 'Завершить раунд через две минуты?',
      zh: '两分钟后结束本轮？',
    },
    start: { en: 'Start the countdown', ru: 'Начать отсчёт', zh: '开始倒计时' },
  });

  let { round, size }: { round: Round; size?: 'small' } = $props();
  const adding = mutation(
    graphql(`
      mutation AddTime($roundId: ID!, $seconds: Int!, $from: Int!) {
        roundAddTime(roundId: $roundId, seconds: $seconds, from: $from) {
          id
        }
      }
    `),
  );

  async function add() {
    const { id: roundId, countdown } = round;
    if (countdown) await adding.run({ roundId, seconds: 60, from: countdown.seconds });
    else if (await confirm({ title: t.lastMinutes, body: running.endBody, action: t.start }))
      await adding.run({ roundId, seconds: 120, from: 0 });
  }
</script>

<Button {size} variant="ghost" icon="clock" busy={adding.pending} onclick={add}>
  {round.countdown ? t.addMinute : t.countdown}
</Button>
