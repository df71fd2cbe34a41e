import type { ShippedPlan } from '../../../play/definition/plans.ts';
import { inPairs, PER_CENT, RULES_NOTE, STAND, TAKE } from './shared.ts';

export const information: ShippedPlan = {
  key: 'what-information-is-worth',
  rank: 2,
  title: { en: 'What information is worth', ru: 'Сколько стоит информация', zh: '信息值多少' },
  summary: {
    en: 'Twenty-one with hidden hands, then with open ones. The class reads what a move gives away, and finds that information is worth something only when it changes a decision.',
    ru: '«Двадцать одно» с закрытыми картами, затем с открытыми. Класс учится читать ходы соперника и выясняет, что информация чего-то стоит, только если она меняет решение.',
    zh: '先玩暗牌的二十一点，再玩明牌的。全班学会解读对手的行动，并发现：信息只有能改变决策时才有价值。',
  },
  steps: [
    {
      kind: 'note',
      minutes: 3,
      settings: RULES_NOTE,
      notes: {
        en: 'Open with an offer: what would you pay to see the other hand? Write a few bids on the board for the end of the lesson.',
        ru: 'Начните с предложения: сколько вы заплатили бы, чтобы видеть карты соперника? Запишите несколько ставок на доске до конца занятия.',
        zh: '先抛出一个问题：为了看到对手的牌，你愿意付多少？把几个出价写在黑板上，留到下课前再看。',
      },
    },
    {
      kind: 'question',
      minutes: 2,
      settings: {
        prediction: 'FIRST_SEAT_WINS',
        text: {
          en: 'With hidden hands, how often will the player who moves first win?',
          ru: 'Как часто при закрытых картах будет выигрывать тот, кто ходит первым?',
          zh: '暗牌时，先手获胜的比例会是多少？',
        },
      },
      notes: {
        en: 'Answer: 48% between perfect players. The first player has to risk a bust first, and the second sees what they chose.',
        ru: 'Ответ: 48% у идеальных игроков. Первому приходится раньше рисковать перебором, а второй видит его выбор.',
        zh: '答案：双方都完美时为 48%。先手得先冒爆牌的风险，后手还能看到他的选择。',
      },
    },
    {
      kind: 'round',
      minutes: 7,
      settings: inPairs(),
      notes: {
        en: 'Set a task: whenever the other stands, guess their sum before you see it.',
        ru: 'Дайте задание: когда соперник останавливается, угадайте его сумму, прежде чем она откроется.',
        zh: '布置一个任务：每当对手停牌，先猜他的点数，再看结果。',
      },
    },
    {
      kind: 'debrief',
      minutes: 5,
      settings: { topics: ['predictions', 'choices'] },
      notes: {
        en: 'Ask what they knew about the other hand, though it was hidden. Collect the clues: how many cards it had, and whether its owner stood.\nOur own share of wins may be far from best play’s. Look at the range that chance allows before you explain it.',
        ru: 'Спросите, что было известно о чужих картах, хотя они закрыты. Соберите улики: сколько карт у соперника и остановился ли он.\nНаша доля побед может сильно отличаться от идеальной. Прежде чем объяснять разницу, посмотрите, какой разброс допускает случай.',
        zh: '问：虽然是暗牌，你对对手的牌知道些什么？把线索列出来：他有几张牌，是否已经停牌。\n全班的胜率可能与最佳策略相差很大。解释之前，先看看随机波动允许的范围。',
      },
    },
    {
      kind: 'question',
      minutes: 4,
      settings: {
        text: {
          en: 'You move second and have 15. A good player has just stood on 2 cards. What do you do?',
          ru: 'Вы ходите вторым, у вас 15. Сильный соперник только что остановился, взяв 2 карты. Что вы сделаете?',
          zh: '你是后手，有 15 点。一位高手拿了 2 张牌后刚刚停牌。你怎么办？',
        },
        choices: [TAKE, STAND],
      },
      notes: {
        en: 'Answer: take a card, though it busts you 83% of the time. A good player stands only on 15 or more, so standing can at best tie. A card wins 16%, and standing 7%.\nThe first player with the same sum should stand. The difference is what the other’s move has told you.',
        ru: 'Ответ: брать, хотя перебор будет в 83% случаев. Сильный игрок останавливается только на 15 и выше, так что остановка даст в лучшем случае ничью. Карта выигрывает 16%, остановка — 7%.\nПервому игроку с той же суммой надо остановиться. Вся разница в том, что рассказал ход соперника.',
        zh: '答案：要牌，尽管有 83% 的机会爆牌。高手只在 15 点及以上停牌，所以你停牌最多打平。要牌的胜率是 16%，停牌是 7%。\n同样的点数，先手却应该停牌。区别就在于对手的行动告诉了你什么。',
      },
    },
    {
      kind: 'note',
      minutes: 2,
      settings: {
        heading: { en: 'Cards on the table', ru: 'Карты на стол', zh: '把牌亮出来' },
        text: {
          en: '- Now both of you see both hands.\n- Nothing else changes.\n\nWhen will you play differently? And whom does it help?',
          ru: '- Теперь оба видят все карты.\n- Больше ничего не меняется.\n\nКогда вы сыграете иначе? И кому это на руку?',
          zh: '- 现在双方都能看到彼此的牌。\n- 其他规则不变。\n\n什么时候你会改变打法？这对谁有利？',
        },
      },
      notes: {
        en: 'Go back to the last question, with your 15. If the other has stood on 14, standing wins 100%. If on 18, it wins 0%, and a card 17%. The guess has become a calculation.',
        ru: 'Вернитесь к прошлому вопросу, где у вас 15. Если соперник остановился на 14, остановка выигрывает 100%. Если на 18, то 0%, а карта — 17%. Догадка превратилась в расчёт.',
        zh: '回到上一题，你有 15 点。若对手停在 14 点，停牌的胜率是 100%；若停在 18 点，停牌是 0%，要牌是 17%。猜测变成了计算。',
      },
    },
    {
      kind: 'question',
      minutes: 2,
      settings: {
        prediction: 'FIRST_SEAT_WINS',
        text: {
          en: 'With open hands, how often will the player who moves first win?',
          ru: 'Как часто при открытых картах будет выигрывать тот, кто ходит первым?',
          zh: '明牌时，先手获胜的比例会是多少？',
        },
      },
      notes: {
        en: 'Answer: 49.7% between perfect players, up from 48.4%. The first player gains a little, since the second used to learn more from the moves.',
        ru: 'Ответ: 49,7% у идеальных игроков вместо 48,4%. Первый немного выигрывает: раньше второй узнавал из ходов больше, чем он.',
        zh: '答案：双方都完美时为 49.7%，原来是 48.4%。先手略有收益，因为原先后手能从行动中得知更多。',
      },
    },
    {
      kind: 'round',
      minutes: 7,
      settings: inPairs({ openHands: true }),
      notes: {
        en: 'Set a task: count the moves that you would have made differently with hidden hands.',
        ru: 'Дайте задание: посчитайте ходы, которые при закрытых картах вы сделали бы иначе.',
        zh: '布置一个任务：数一数有多少步，如果是暗牌你会走得不一样。',
      },
    },
    {
      kind: 'debrief',
      minutes: 6,
      settings: { topics: ['predictions', 'choices', 'seats'], beside: 'PREVIOUS_ROUND' },
      notes: {
        en: 'Ask for the counts: most moves were the same as before. With a low sum you draw anyway, and with a high one no card can help.\nOn the chart of seats, ask whether this many games could show so small a change. Unless the class is very large, they cannot.',
        ru: 'Спросите, сколько насчитали: большинство ходов не изменилось. С маленькой суммой карту берут в любом случае, а с большой она уже не поможет.\nНа графике мест спросите, видна ли такая малая разница на нашем числе партий. Если класс не огромный, то нет.',
        zh: '问问大家数出了几步：多数行动和以前一样。点数小时反正要牌，点数大时要牌也没用。\n看座位图时问：这么多局能看出如此小的变化吗？除非人数极多，否则看不出。',
      },
    },
    {
      kind: 'question',
      minutes: 4,
      settings: {
        ...PER_CENT,
        text: {
          en: 'You can secretly see the hand of a perfect player, who cannot see yours. You take turns to go first. What share of the games can you win?',
          ru: 'Вы тайком видите карты идеального игрока, а он ваших не видит. Начинаете вы по очереди. Какую долю партий вы можете выиграть?',
          zh: '你能偷看一位完美玩家的牌，他却看不到你的，双方轮流先手。你最多能赢多大比例的对局？',
        },
      },
      notes: {
        en: 'Answer: only 52%, against 50% without looking. Expect far higher guesses.\nSeeing that you are beaten does not help when no move can save you. Now compare the bids on the board.',
        ru: 'Ответ: всего 52% против 50% без подглядывания. Скорее всего, назовут гораздо больше.\nЧто толку видеть, что вы проигрываете, если ни один ход не спасает? Теперь вернитесь к ставкам на доске.',
        zh: '答案：只有 52%，不偷看则是 50%。大家多半会猜得高得多。\n如果怎么走都救不了，看到自己要输也没有用。现在回头看看黑板上的出价。',
      },
    },
    {
      kind: 'note',
      minutes: 3,
      settings: {
        heading: { en: 'What information is worth', ru: 'Сколько стоит информация', zh: '信息值多少' },
        text: {
          en: '- It is worth what it changes in your decisions, and no more.\n- What people do tells you some of it for free.\n\nBefore you pay to know, ask: what would I do differently?',
          ru: '- Ровно столько, сколько она меняет в ваших решениях.\n- Часть её бесплатно выдают чужие поступки.\n\nПрежде чем платить за сведения, спросите себя: что я сделаю иначе?',
          zh: '- 它能在多大程度上改变你的决策，就值多少。\n- 别人的行动会免费透露一部分信息。\n\n花钱获取信息之前先问：知道以后，我会有什么不同的做法？',
        },
      },
      notes: {
        en: 'Ask for information that is interesting but changes nothing. To start them off: a medical test after which the treatment is the same either way, or a survey for a product that will be launched whatever it finds.',
        ru: 'Попросите примеры сведений, которые любопытны, но ничего не меняют. Для начала: анализ, после которого лечение будет тем же при любом результате, или опрос о товаре, который выпустят всё равно.',
        zh: '请大家举例：哪些信息很有意思，却改变不了任何事？可以提示：无论结果如何治疗方案都一样的化验，或者产品反正要上市却还在做的市场调查。',
      },
    },
  ],
};
