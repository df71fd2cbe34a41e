<script lang="ts">
  import { messages } from '$lib/i18n/index.ts';
  import Table from '$lib/ui/Table.svelte';
  import Dice from '../Dice.svelte';
  import RuleList from '../../rules/RuleList.svelte';

  const t = messages({
    scoring: { en: 'Scoring', ru: 'Подсчёт очков', zh: '计分表' },
    dice: { en: 'In one throw', ru: 'В одном броске', zh: '同一次掷出' },
    points: { en: 'Points', ru: 'Очки', zh: '分数' },
  });

  const rules = messages({
    throwing: {
      en: 'Throw six dice. Every die that scores is set aside, and its points join the turn’s. Straights and pairs score nothing.',
      ru: 'Бросьте шесть костей. Все кости, давшие очки, откладываются, а очки идут в счёт хода. Пары и последовательности ничего не дают.',
      zh: '掷六颗骰子。所有得分的骰子都要留下，分数计入本回合。顺子和对子不得分。',
    },
    choosing: {
      en: 'Then throw the rest, or bank the turn’s points. With no dice left, they are banked for you.',
      ru: 'Затем бросьте оставшиеся кости или запишите очки хода. Если костей не осталось, очки записываются сами.',
      zh: '然后继续掷剩下的骰子，或存下本回合的分数。骰子用完时自动存分。',
    },
    entering: {
      en: 'To enter the game you need 300 or more on the first throw of a turn. Until then nothing counts.',
      ru: 'Чтобы войти в игру, нужно выбросить не меньше 300 первым броском хода. До этого очки не считаются.',
      zh: '回合的第一掷达到 300 分才能入局，入局前不计分。',
    },
    losing: {
      en: 'A throw that scores nothing loses the turn’s points. What you have banked is safe.',
      ru: 'Бросок без очков сжигает очки хода. Записанные очки остаются.',
      zh: '一掷未得分，本回合的分数作废；已存的分数不受影响。',
    },
    winning: {
      en: 'The first to reach 3000, the turn’s points included, wins at once.',
      ru: 'Кто первым наберёт 3000 вместе с очками хода, тот сразу побеждает.',
      zh: '总分加本回合分数先达到 3000 者立即获胜。',
    },
  });

  const three = (face: number) => [face, face, face];
  const SCORES = [
    { faces: [1], points: 100 },
    { faces: [5], points: 50 },
    ...[2, 3, 4, 5, 6].map((face) => ({ faces: three(face), points: 100 * face })),
    { faces: three(1), points: 1000 },
    { faces: [...three(1), ...three(1)], points: 3000 },
  ];
</script>

<Table label={t.scoring}>
  <thead><tr><th>{t.dice}</th><th class="number">{t.points}</th></tr></thead>
  <tbody>
    {#each SCORES as { faces, points } (points)}
      <tr><td><Dice {faces} /></td><td class="number">{points}</td></tr>
    {/each}
  </tbody>
</Table>
<RuleList {rules} />
