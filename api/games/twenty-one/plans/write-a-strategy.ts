import type { ShippedPlan } from '../../../play/definition/plans.ts';
import { KIND } from '../seating.ts';
import { inPairs, PER_CENT, RULES_NOTE } from './shared.ts';

const TOURNAMENT = {
  title: { en: 'Strategy tournament', ru: 'Турнир стратегий', zh: '策略锦标赛' },
  game: KIND,
};

export const writeAStrategy: ShippedPlan = {
  key: 'write-a-strategy',
  rank: 5,
  title: { en: 'Write a strategy', ru: 'Напишите стратегию', zh: '写一个策略' },
  summary: {
    en: 'Everyone writes their way of playing Twenty-one as a few sentences, and each meets every other with no luck left in it. The class revises, runs the tournament again, and finds that what is best depends on whom you meet.',
    ru: 'Каждый записывает свой способ играть в «Двадцать одно» несколькими фразами, и все стратегии встречаются друг с другом без всякой удачи. Класс исправляет их, проводит ещё тур и выясняет, что лучший выбор зависит от соперников.',
    zh: '每人用几句话写下自己玩二十一点的方法，所有策略两两对局，完全排除运气。全班修改后再赛一次，并发现：什么最好，取决于你遇到谁。',
  },
  steps: [
    {
      kind: 'note',
      minutes: 2,
      settings: RULES_NOTE,
      notes: {
        en: 'Say where this is going: they play by hand only once today. After that, what they write down will play for them.',
        ru: 'Предупредите: сами они сегодня сыграют только раз. Дальше за них будет играть то, что они запишут.',
        zh: '先说明安排：今天只亲手玩一轮，之后由他们写下的东西代替他们上场。',
      },
    },
    {
      kind: 'round',
      minutes: 7,
      settings: inPairs(),
      notes: {
        en: 'Set a task: catch yourself deciding. What do you look at, apart from your own sum?\nAt the podium, ask whether the winners are the best players. So few games cannot tell, which is why the tournament will use exact chances.',
        ru: 'Дайте задание: последите за собой. На что вы смотрите, кроме своей суммы?\nУ пьедестала спросите, лучшие ли игроки победили. По нескольким партиям этого не узнать, поэтому в турнире шансы будут считаться точно.',
        zh: '布置一个任务：留意自己是怎么做决定的。除了自己的点数，你还看什么？\n颁奖时问：赢家就是最好的玩家吗？这么少的对局说明不了问题，所以锦标赛将使用精确的胜率。',
      },
    },
    {
      kind: 'note',
      minutes: 4,
      settings: {
        heading: {
          en: 'A strategy decides in advance',
          ru: 'Стратегия решает заранее',
          zh: '策略就是事先做好决定',
        },
        text: {
          en: '- It is a list of lines, such as “take a card when my sum is at most 12”.\n- The first line that fits decides. If none fits, you stand.\n- A line can also ask about your seat, the other’s cards, and whether they have stood.',
          ru: '- Это список строк вроде «брать карту, если моя сумма не больше 12».\n- Решает первая подходящая строка. Если такой нет, вы останавливаетесь.\n- В строке можно учесть и свою очередь, и карты соперника, и остановился ли он.',
          zh: '- 它由若干条规则组成，例如“我的点数不超过 12 时要牌”。\n- 第一条符合的说了算；都不符合就停牌。\n- 每条还可以考虑先后手、对手有几张牌、对手是否已停牌。',
        },
      },
      notes: {
        en: 'Ask someone how they played, and follow their words to the letter until you reach a case that they left out. A strategy has to answer every case, including those that never came up.',
        ru: 'Спросите кого-нибудь, как он играл, и выполняйте его слова буквально, пока не дойдёте до случая, о котором он забыл. Стратегия должна отвечать на любой случай, даже если он ни разу не встретился.',
        zh: '请一位同学说说自己的打法，然后严格照他的话去做，直到遇到他没考虑到的情况。策略必须回答所有情况，包括从未出现过的。',
      },
    },
    {
      kind: 'question',
      minutes: 3,
      settings: {
        ...PER_CENT,
        text: {
          en: '“Take up to 12” meets “take up to 17”, and they take turns to go first. How often does the more careful one win?',
          ru: '«Брать до 12» играет против «брать до 17», начинают они по очереди. Как часто побеждает более осторожная стратегия?',
          zh: '“不超过 12 就要牌”对阵“不超过 17 就要牌”，双方轮流先手。较谨慎的一方胜率是多少？',
        },
      },
      notes: {
        en: 'Answer: 60%. No game was played to find that: once both strategies are written down, every run of cards can be counted. The tournament does the same for every pair.',
        ru: 'Ответ: 60%. Для этого не понадобилось ни одной партии: когда обе стратегии записаны, можно перебрать все расклады. Турнир делает то же самое для каждой пары.',
        zh: '答案：60%。这个数不是玩出来的：两个策略一旦写定，就能把所有发牌情况逐一算清。锦标赛对每一对策略都这样做。',
      },
    },
    {
      kind: 'tournament',
      minutes: 11,
      settings: TOURNAMENT,
      notes: {
        en: 'Have everyone enter something at once, and improve it afterwards: an entry can be replaced until you close. Keep the last minutes for the results.\nBefore you turn over the winner’s strategy, ask what they expect it to say. In the cross-table, look for a red cell above the diagonal: an entry that loses to one which finished below it.',
        ru: 'Пусть все сразу отправят хоть что-то, а потом улучшают: до закрытия стратегию можно заменить. Оставьте последние минуты на результаты.\nПрежде чем открыть стратегию победителя, спросите, что в ней ожидают увидеть. В таблице встреч поищите красную клетку над диагональю: стратегию, которая проигрывает той, что оказалась ниже.',
        zh: '让每个人先提交一个，再慢慢改进：截止之前都可以替换。最后几分钟留给揭晓结果。\n公开冠军的策略之前，先让大家猜猜它写了什么。在对阵表中找一找对角线上方的红格：某个策略输给了排在它后面的策略。',
      },
    },
    {
      kind: 'question',
      minutes: 4,
      settings: {
        text: {
          en: '“Take up to 15” beats “take up to 14”. Which of them wins more often against a timid player, who takes only up to 10?',
          ru: '«Брать до 15» обыгрывает «брать до 14». Какая из них чаще побеждает робкого игрока, который берёт только до 10?',
          zh: '“不超过 15 就要牌”能胜过“不超过 14 就要牌”。面对只在不超过 10 时才要牌的胆小玩家，哪一个赢得更多？',
        },
        choices: [
          { en: 'Up to 15', ru: 'До 15', zh: '不超过 15' },
          { en: 'Up to 14', ru: 'До 14', zh: '不超过 14' },
          { en: 'They do equally well', ru: 'Одинаково', zh: '一样多' },
        ],
      },
      notes: {
        en: 'Answer: up to 14, with 64% against 62%, although the other wins 50.6% when they meet. A timid player often stops low, so a risky card is needed less.\nBeating one opponent and winning a tournament are different aims.',
        ru: 'Ответ: до 14, у неё 64% против 62%, хотя в личной встрече другая выигрывает 50,6%. Робкий игрок часто останавливается на малой сумме, и рисковать ради карты нужно реже.\nОбыграть одного соперника и выиграть турнир — разные цели.',
        zh: '答案：不超过 14 的那个，胜率 64% 对 62%，尽管两者直接交手时另一个的胜率是 50.6%。胆小的玩家常常停在低点数，所以不那么需要冒险要牌。\n战胜一个对手和赢得锦标赛是不同的目标。',
      },
    },
    {
      kind: 'note',
      minutes: 2,
      settings: {
        heading: { en: 'Revise', ru: 'Исправьте стратегию', zh: '修改策略' },
        text: {
          en: '- Find your costliest line on your phone.\n- What does your strategy ignore that you could know?\n- Everyone else is revising too. Whom will you meet now?',
          ru: '- Найдите на телефоне свою самую дорогую строку.\n- Что вам известно, но стратегия этого не учитывает?\n- Остальные тоже исправляют. С кем вы встретитесь теперь?',
          zh: '- 在手机上找到你代价最大的那一条。\n- 有什么是你能知道、策略却没用上的？\n- 别人也在修改。这次你会遇到什么样的对手？',
        },
      },
      notes: {
        en: 'A hint for those who are stuck: best play takes up to 14 in the first seat, and up to 15 in the second. Ask why the second seat should be bolder. It has seen the other stand.',
        ru: 'Подсказка для тех, кто застрял: лучшая игра берёт до 14 первым ходящим и до 15 вторым. Спросите, почему второму надо быть смелее. Он уже видел, что соперник остановился.',
        zh: '给没有头绪的同学一个提示：最佳策略先手时不超过 14 就要牌，后手时不超过 15 就要牌。问问为什么后手应该更大胆：因为他已经看到对手停牌了。',
      },
    },
    {
      kind: 'tournament',
      minutes: 9,
      settings: { ...TOURNAMENT, again: true },
      notes: {
        en: 'Every entry stands until its owner replaces it.\nExpect the scores to move closer to 50%, and the class’s chance against best play to rise. Ask someone whose score fell whether their strategy got worse. It may only have run out of weak opponents.',
        ru: 'Каждая стратегия участвует, пока автор её не заменит.\nСкорее всего, результаты приблизятся к 50%, а шанс класса против лучшей игры вырастет. Спросите того, чей результат упал, стала ли его стратегия хуже. Возможно, просто не осталось слабых соперников.',
        zh: '每个策略在作者替换之前继续有效。\n得分预计会更接近 50%，全班对最佳策略的胜率会上升。问一位得分下降的同学：你的策略变差了吗？也许只是弱的对手没有了。',
      },
    },
    {
      kind: 'note',
      minutes: 3,
      settings: {
        heading: { en: 'Best against whom?', ru: 'Лучшая — против кого?', zh: '对谁而言最好？' },
        text: {
          en: '- Best play is safe: nobody can beat it, even after reading it.\n- A best reply wins more from one opponent, and can itself be punished.\n- The more everyone learns, the less there is to punish.',
          ru: '- Лучшая игра надёжна: её не обыграть, даже прочитав.\n- Лучший ответ больше выигрывает у одного соперника, но и сам уязвим.\n- Чем большему все научились, тем меньше остаётся чужих ошибок.',
          zh: '- 最佳策略是稳妥的：即使被人读过，也不会被击败。\n- 最佳应对能从特定对手那里赢得更多，但自己也会露出破绽。\n- 大家学得越多，可利用的失误就越少。',
        },
      },
      notes: {
        en: 'Against the timid player who takes up to 10, best play wins 65% and the best reply 66%. That gap is why best play need not win a tournament.\nWhen nobody can gain by revising, the class has reached an equilibrium. Ask where else people choose between being safe and exploiting others’ habits: prices, penalty kicks, bargaining.',
        ru: 'У робкого игрока, который берёт до 10, лучшая игра выигрывает 65%, а лучший ответ — 66%. Из-за этой разницы лучшая игра и не обязана побеждать в турнире.\nКогда никому не выгодно менять стратегию, класс пришёл к равновесию. Спросите, где ещё выбирают между надёжностью и игрой на чужих привычках: цены, пенальти, торг.',
        zh: '面对只在不超过 10 时要牌的胆小玩家，最佳策略的胜率是 65%，最佳应对是 66%。正因为有这个差距，最佳策略未必能赢得锦标赛。\n当谁都无法靠修改获益时，全班就达到了均衡。问问还有哪些场合要在稳妥与利用别人的习惯之间做选择：定价、罚点球、讨价还价。',
      },
    },
  ],
};
