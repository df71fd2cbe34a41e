// tests/rules/plans checks every number in these texts, in order. Keep that order in every language.
import type { ShippedPlan } from '../../../play/definition/plans.ts';
import { KIND } from '../seating.ts';

/** At tables for two, best play is exact. */
const ROUND = { game: KIND, tableSize: 2, gamesEach: 2, turnSeconds: 15, countdownSeconds: 480 };

const CHOICES = [
  { en: 'Throw', ru: 'Бросить', zh: '继续掷' },
  { en: 'Bank', ru: 'Записать', zh: '存分' },
];

export const whenToStop: ShippedPlan = {
  key: 'when-to-stop',
  rank: 4,
  title: { en: 'When to stop', ru: 'Когда остановиться', zh: '何时收手' },
  summary: {
    en: 'Greed, and then Greed with fresh dice. The class weighs what another throw may bring against what it may lose, and sees the answer move with the dice, the score and the rules.',
    ru: '«Жадность», а затем «Жадность» со свежими костями. Класс сравнивает, что может принести ещё один бросок и что он может отнять, и видит, как ответ зависит от костей, счёта и правил.',
    zh: '先玩贪心骰，再玩可以全部重掷的贪心骰。全班权衡再掷一次的得与失，看答案如何随骰子、比分和规则而变。',
  },
  steps: [
    {
      kind: 'note',
      minutes: 4,
      settings: {
        heading: { en: 'Greed', ru: 'Жадность', zh: '贪心骰' },
        text: {
          en: '- Throw 6 dice. A 1 scores 100, a 5 scores 50, and triples score more.\n- Scoring dice are set aside. Bank the points, or throw the rest.\n- If nothing scores, you lose the turn’s points.\n- You need 300 in a throw to get in. The first to 3000 wins.',
          ru: '- Бросьте 6 костей. Каждая 1 даёт 100, каждая 5 даёт 50, а тройки одинаковых — больше.\n- Сыгравшие кости откладываются. Запишите очки или бросьте остальные.\n- Если очков нет, всё набранное за ход сгорает.\n- Для входа нужно 300 за бросок. Побеждает первый, кто наберёт 3000.',
          zh: '- 掷 6 颗骰子。每个 1 得 100 分，每个 5 得 50 分，豹子得分更多。\n- 得分的骰子留下。你可以存分，也可以掷剩下的。\n- 如果没有骰子得分，本回合的分数作废。\n- 一次掷出 300 分才能入局，先到 3000 分者胜。',
        },
      },
      notes: {
        en: 'If you have real dice, play a turn in front of the class and let it shout "throw" or "bank". The phones do the scoring, so nobody has to learn it.\nWarn them that getting in takes patience: only 37% of opening throws do.',
        ru: 'Если есть настоящие кости, сыграйте ход перед классом, и пусть вам кричат «бросай» или «записывай». Очки считают телефоны, заучивать ничего не нужно.\nПредупредите, что вход требует терпения: он удаётся лишь в 37% первых бросков.',
        zh: '如果有真骰子，当众玩一个回合，让大家喊“掷”或“存”。手机会自动计分，不必背规则。\n提醒大家入局需要耐心：首掷只有 37% 能入局。',
      },
    },
    {
      kind: 'question',
      minutes: 2,
      settings: {
        prediction: 'THRESHOLD',
        text: {
          en: 'With how many points at stake would you stop and bank?',
          ru: 'При скольких очках на кону вы остановитесь и запишете их?',
          zh: '本回合累积到多少分时，你会收手存分？',
        },
      },
      notes: {
        en: 'If someone says "it depends", ask on what, and keep the thought for the debrief.\nAnswer: it does depend, above all on the dice that are left.',
        ru: 'Если кто-то скажет «смотря когда», спросите, от чего это зависит, и отложите мысль до разбора.\nОтвет: и правда зависит, прежде всего от числа оставшихся костей.',
        zh: '如果有人说“看情况”，就问看什么情况，把这个想法留到复盘。\n答案：确实要看情况，首先看还剩几颗骰子。',
      },
    },
    {
      kind: 'round',
      minutes: 9,
      settings: ROUND,
      notes: {
        en: 'Commentate on the featured table, and ask the room what it would do. Not every table will finish: the decisions count all the same.',
        ru: 'Комментируйте стол на экране и спрашивайте класс, как бы он поступил. Доиграют не все, но решения всё равно учитываются.',
        zh: '解说屏幕上的焦点桌，问大家会怎么选。不是每桌都能打完，但做过的决策照样计入。',
      },
    },
    {
      kind: 'debrief',
      minutes: 6,
      settings: { topics: ['predictions', 'choices'] },
      notes: {
        en: 'Ask which matters more, the points or the dice. Work out the risk together: 1 die fails 67% of the time, 2 dice 44%, 3 dice 28%, and 4 dice 16%.\nWith both players on 1000, best play with 2 dice banks from 150, with 3 dice from 350, and with 4 dice from 750.',
        ru: 'Спросите, что важнее: очки или кости. Вместе посчитайте риск: 1 кость подводит в 67% случаев, 2 кости — в 44%, 3 кости — в 28%, 4 кости — в 16%.\nКогда у обоих по 1000, при лучшей игре с 2 костями записывают от 150, с 3 костями — от 350, с 4 костями — от 750.',
        zh: '问：分数和骰子数，哪个更重要？一起算算落空的风险：1 颗是 67%，2 颗是 44%，3 颗是 28%，4 颗是 16%。\n双方都是 1000 分时，最佳策略剩 2 颗从 150 分起存分，剩 3 颗从 350 分起，剩 4 颗从 750 分起。',
      },
    },
    {
      kind: 'question',
      minutes: 4,
      settings: {
        text: {
          en: 'You have 2700 and the other has 2900. There are 200 points at stake, and 1 die is left. What do you do?',
          ru: 'У вас 2700, у соперника 2900. На кону 200 очков, осталась 1 кость. Что вы сделаете?',
          zh: '你有 2700 分，对手有 2900 分。本回合已有 200 分，还剩 1 颗骰子。你怎么办？',
        },
        choices: CHOICES,
      },
      notes: {
        en: 'Answer: throw, though it fails 67% of the time. Throwing wins 19% of games, and banking 4%, since the other is almost sure to finish.\nThe aim is to win, and not to collect points. Whoever is behind should look for risk, like a team that sends its goalkeeper forward.',
        ru: 'Ответ: бросать, хотя неудача ждёт в 67% случаев. Бросок выигрывает 19% партий, а запись — 4%: соперник почти наверняка закончит игру.\nЦель — победить, а не накопить очки. Отстающему нужен риск, как команде, которая посылает вратаря в атаку.',
        zh: '答案：继续掷，尽管有 67% 的机会落空。继续掷的胜率是 19%，存分只有 4%，因为对手几乎肯定会到达终点。\n目标是获胜，而不是攒分。落后的一方应该主动冒险，就像最后时刻让守门员也上前进攻。',
      },
    },
    {
      kind: 'note',
      minutes: 2,
      settings: {
        heading: { en: 'Fresh dice', ru: 'Свежие кости', zh: '全部重掷' },
        text: {
          en: '- When all 6 dice have scored, you may now throw them all again.\n- The turn’s points are still at stake.\n\nShould you stop sooner than before, or later?',
          ru: '- Если сыграли все 6 костей, теперь их можно бросить заново.\n- Очки за ход по-прежнему на кону.\n\nОстанавливаться теперь надо раньше или позже?',
          zh: '- 现在，6 颗骰子全部得分后，可以全部重掷。\n- 本回合的分数仍有作废的风险。\n\n你应该比以前更早收手，还是更晚？',
        },
      },
      notes: {
        en: 'Take a show of hands. Answer: later. The risk of each throw is the same, but a lucky one now opens the way to more: all 6 dice fail only 3% of the time.',
        ru: 'Проголосуйте руками. Ответ: позже. Риск каждого броска прежний, но удачный бросок теперь открывает путь дальше: все 6 костей подводят лишь в 3% случаев.',
        zh: '请大家举手表态。答案：更晚。每次掷的风险没变，但掷得好就能继续得分：6 颗一起掷，落空的机会只有 3%。',
      },
    },
    {
      kind: 'round',
      minutes: 9,
      settings: { ...ROUND, rules: { freshDice: true } },
      notes: {
        en: 'Ask everyone to look at the dice that are left before they look at the points. Watch for someone who loses a huge turn, and ask afterwards whether the throw was wrong.',
        ru: 'Попросите сначала смотреть на оставшиеся кости и лишь потом на очки. Заметьте, у кого сгорит огромный ход, и потом спросите, был ли тот бросок ошибкой.',
        zh: '请大家先看还剩几颗骰子，再看分数。留意谁丢掉了一个大回合，之后问他：那一掷错了吗？',
      },
    },
    {
      kind: 'debrief',
      minutes: 6,
      settings: { topics: ['choices', 'mistakes'], beside: 'PREVIOUS_ROUND' },
      notes: {
        en: 'Did we move the way best play did? With both on 1000, it now banks with 3 dice from 400, with 4 dice from 900, and with 6 fresh dice only from 1700.\nYet the rule is rarely used: alone, a perfect player needs 9.3 turns on average, where before they needed 9.6.',
        ru: 'Сдвинулись ли мы туда же, куда и лучшая игра? Когда у обоих по 1000, теперь с 3 костями записывают от 400, с 4 костями — от 900, а с 6 свежими — только от 1700.\nНо срабатывает правило редко: в одиночку идеальному игроку нужно в среднем 9,3 хода, а раньше было 9,6.',
        zh: '我们的变化方向和最佳策略一致吗？双方都是 1000 分时，它现在剩 3 颗从 400 分起存分，剩 4 颗从 900 分起，6 颗重掷则要到 1700 分才存。\n不过这条规则很少用上：完美玩家独自玩平均需要 9.3 个回合，原来是 9.6 个。',
      },
    },
    {
      kind: 'note',
      minutes: 3,
      settings: {
        heading: { en: 'When to stop', ru: 'Когда остановиться', zh: '何时收手' },
        text: {
          en: '- Go on while the likely gain is more than the likely loss.\n- The more you hold, the more the same risk costs.\n- Count what a success would open up, and how far behind you are.\n\nWhere do you have to decide when to stop?',
          ru: '- Продолжайте, пока ожидаемый выигрыш больше ожидаемой потери.\n- Чем больше на кону, тем дороже тот же риск.\n- Учитывайте, что откроет удача и насколько вы отстаёте.\n\nА где вам приходится решать, когда остановиться?',
          zh: '- 只要预期收益大于预期损失，就继续。\n- 手里的越多，同样的风险代价越大。\n- 还要考虑成功能带来什么机会，以及你落后多少。\n\n生活中，你在什么时候需要决定何时收手？',
        },
      },
      notes: {
        en: 'Offer looking for a flat, bidding at an auction, or holding on to shares that have risen. For each, ask what is at stake, and what the dice are.\nNote what is not on the list: how lucky the last throws were. Dice have no memory.',
        ru: 'Предложите примеры: поиск квартиры, торги на аукционе, подорожавшие акции. Про каждый спросите, что здесь на кону и что играет роль костей.\nОтметьте, чего в списке нет: насколько везло в прошлых бросках. У костей нет памяти.',
        zh: '可以举找房子、拍卖出价、持有已上涨的股票为例。逐个问：押上的是什么？“骰子”又是什么？\n指出清单里没有的一项：前几次掷得顺不顺。骰子没有记忆。',
      },
    },
  ],
};
