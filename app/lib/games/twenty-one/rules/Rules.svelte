<script lang="ts">
  import { messages } from '$lib/i18n/index.ts';
  import Notice from '$lib/ui/states/Notice.svelte';
  import RuleList from '../../rules/RuleList.svelte';

  const t = messages({
    warning: {
      en: 'This is not blackjack: you take turns, an ace is always 11, and nobody sees the other’s cards.',
      ru: 'Это не блэкджек: игроки ходят по очереди, туз всегда стоит 11, а чужих карт никто не видит.',
      zh: '这不是赌场里的黑杰克：双方轮流行动，A 永远是 11 点，谁也看不到对方的牌。',
    },
  });

  const rules = messages({
    turns: {
      en: 'Both start at 0. In turn, you take a card or stand. Against a teacher, the student begins.',
      ru: 'Оба начинают с нуля. Ходят по очереди: взять карту или остановиться. Против преподавателя начинает студент.',
      zh: '双方从 0 点开始，轮流要牌或停牌。与教师对局时，学生先行。',
    },
    cards: {
      en: 'A card adds 6 to 11 points. From a real pack, jack, queen and king are 10, and the ace is 11.',
      ru: 'Карта добавляет от 6 до 11 очков. В настоящей колоде валет, дама и король стоят 10, туз — 11.',
      zh: '每张牌加 6 至 11 点。使用实体牌时，J、Q、K 为 10 点，A 为 11 点。',
    },
    standing: {
      en: 'Once you stand, your sum is fixed, and the other player goes on alone.',
      ru: 'Если вы остановились, ваша сумма больше не меняется, а соперник продолжает один.',
      zh: '停牌后点数固定，对方可独自继续。',
    },
    limit: {
      en: 'Over 21 loses at once. Exactly 21 wins nothing by itself: you still have to stand.',
      ru: 'Больше 21 — сразу проигрыш. Ровно 21 само по себе не выигрывает: нужно ещё остановиться.',
      zh: '超过 21 点立即判负。正好 21 点不会自动获胜，仍需停牌。',
    },
    end: {
      en: 'When both have stood, the higher sum wins. Equal sums are shown, and a new hand starts from 0.',
      ru: 'Когда остановились оба, побеждает большая сумма. При равенстве карты открывают и начинают новую раздачу с нуля.',
      zh: '双方都停牌后，点数高者获胜。点数相同则亮牌，并从 0 点开始新的一手。',
    },
    leaving: { en: 'Leaving loses the game.', ru: 'Выход из партии — это проигрыш.', zh: '中途退出判负。' },
  });
</script>

<Notice tone="warning">{t.warning}</Notice>
<RuleList {rules} />
