import type { ShippedPlan } from '../../../play/definition/plans.ts';
import { HOUSE_RULES } from '../house-rules.ts';
import { HIGHEST_SUM, inPairs, STAND, TAKE } from './shared.ts';

const ROUND = inPairs(HOUSE_RULES.presets.SMALL_CARDS);

export const bluffing: ShippedPlan = {
  key: 'bluffing',
  rank: 3,
  title: { en: 'Bluffing', ru: 'Блеф', zh: '虚张声势' },
  summary: {
    en: 'With small cards, the best way to play Twenty-one is to be unpredictable. The class discovers the bluff and the call, and why each must be made only some of the time. A first look at mixed strategies.',
    ru: 'С мелкими картами в «Двадцать одно» выгоднее всего играть непредсказуемо. Класс открывает для себя блеф и ответ на него и выясняет, почему и то и другое нужно лишь иногда. Первое знакомство со смешанными стратегиями.',
    zh: '用小牌玩二十一点时，最好的打法是让人猜不透。全班会发现诈唬与抓诈，以及为什么两者都只能偶尔为之。这是混合策略的入门课。',
  },
  steps: [
    {
      kind: 'note',
      minutes: 3,
      settings: {
        heading: { en: 'Small cards', ru: 'Мелкие карты', zh: '小牌' },
        text: {
          en: '- In turn, take a card or stand.\n- A card is worth 1 to 6, like a die.\n- Over 12 you lose at once. Otherwise the higher sum wins.\n- You see how many cards the other has, but not which.',
          ru: '- По очереди берите карту или останавливайтесь.\n- Карта даёт от 1 до 6 очков, как игральная кость.\n- Больше 12 — сразу проигрыш. Иначе побеждает большая сумма.\n- Видно, сколько карт у соперника, но не видно, какие.',
          zh: '- 双方轮流要牌或停牌。\n- 每张牌为 1 到 6 点，就像骰子。\n- 超过 12 点立即输，否则点数大者胜。\n- 你能看到对手有几张牌，但看不到点数。',
        },
      },
      notes: {
        en: 'Play rock, paper, scissors with a volunteer, after announcing that you always show rock. Ask what is wrong with your plan, when rock is as good as any other move.',
        ru: 'Сыграйте с добровольцем в «камень, ножницы, бумага», объявив, что всегда показываете камень. Спросите, чем плох ваш план, если камень не хуже других ходов.',
        zh: '先宣布你永远出石头，再和一位同学玩石头剪刀布。问大家：石头并不比别的差，这个计划错在哪里？',
      },
    },
    {
      kind: 'question',
      minutes: 2,
      settings: HIGHEST_SUM,
      notes: {
        en: 'Answer: no single number is right. Until the other stands, best play takes a card at 8, and at 9 it usually does. But at 9 and at 10 there are positions in which it does sometimes this and sometimes that.',
        ru: 'Ответ: одного верного числа нет. Пока соперник не остановился, при лучшей игре на 8 карту берут, на 9 — обычно тоже. Но на 9 и на 10 есть положения, где поступают то так, то иначе.',
        zh: '答案：没有唯一正确的数字。对手停牌之前，最佳策略在 8 点要牌，在 9 点通常也要牌。但在 9 点和 10 点的某些局面下，它有时要牌，有时停牌。',
      },
    },
    {
      kind: 'round',
      minutes: 7,
      settings: ROUND,
      notes: {
        en: 'Everyone keeps their opponent for the whole round. Set a task: work out the sum at which yours stands.',
        ru: 'Соперник не меняется весь раунд. Дайте задание: выяснить, на какой сумме он останавливается.',
        zh: '整轮对手不变。布置一个任务：摸清你的对手在多少点停牌。',
      },
    },
    {
      kind: 'debrief',
      minutes: 5,
      settings: { topics: ['predictions', 'choices'] },
      notes: {
        en: 'Ask who has worked out their opponent’s rule, and how they would use it.\nFind the sums at which best play neither always takes nor always stands. Ask: can a perfect player be undecided?',
        ru: 'Спросите, кто разгадал правило соперника и как этим воспользоваться.\nНайдите суммы, при которых лучшая игра не всегда берёт и не всегда останавливается. Спросите: может ли идеальный игрок колебаться?',
        zh: '问谁摸清了对手的规律，打算怎么利用。\n找出最佳策略既不总是要牌、也不总是停牌的点数。问：完美玩家也会拿不定主意吗？',
      },
    },
    {
      kind: 'question',
      minutes: 4,
      settings: {
        text: {
          en: 'You move second and have 10. A perfect player has just stood on 3 cards. What do you do?',
          ru: 'Вы ходите вторым, у вас 10. Идеальный игрок только что остановился, взяв 3 карты. Что вы сделаете?',
          zh: '你是后手，有 10 点。一位完美玩家拿了 3 张牌后刚刚停牌。你怎么办？',
        },
        choices: [TAKE, STAND, { en: 'Toss a coin', ru: 'Бросить монету', zh: '抛硬币决定' }],
      },
      notes: {
        en: 'Answer: the coin is nearly right. A card wins 24% and standing wins 24%, and best play takes the card 55% of the time.\nAsk each side what the other player would do if they knew your answer.',
        ru: 'Ответ: монета почти права. Карта выигрывает 24%, остановка — тоже 24%, и при лучшей игре карту берут в 55% случаев.\nСпросите сторонников каждого хода, что сделал бы соперник, зная их ответ.',
        zh: '答案：抛硬币基本正确。要牌的胜率是 24%，停牌也是 24%，最佳策略有 55% 的时候要牌。\n分别问两派：如果对手知道你的答案，他会怎么做？',
      },
    },
    {
      kind: 'note',
      minutes: 5,
      settings: {
        heading: { en: 'The bluff and the call', ru: 'Блеф и ответ на него', zh: '诈唬与抓诈' },
        text: {
          en: '- Standing says "my sum is high". On 9, that is a bluff.\n- Whoever believes it draws on 10, and busts 67% of the time.\n- If they always believe you, bluff more. If they never do, stop.\n- So neither of you can afford to do the same every time.',
          ru: '- Остановка говорит: «У меня много». На 9 это блеф.\n- Поверивший берёт карту на 10 и перебирает в 67% случаев.\n- Если вам всегда верят, блефуйте чаще. Если никогда — перестаньте.\n- Значит, обоим нельзя всякий раз поступать одинаково.',
          zh: '- 停牌等于在说“我的点数很大”。9 点停牌就是诈唬。\n- 信了的人会在 10 点要牌，有 67% 的机会爆牌。\n- 对方总是相信，就多诈；从不相信，就别诈。\n- 所以双方都不能每次做同样的选择。',
        },
      },
      notes: {
        en: 'Draw the circle on the board: more bluffs, so more calls, so fewer bluffs, so fewer calls. It comes to rest where neither gains by changing, which is an equilibrium.\nThere, with 3 cards each, the first player stands on 9 in 17% of hands. Both moves then win 31%.',
        ru: 'Нарисуйте на доске круг: чаще блефуют — реже верят — реже блефуют — чаще верят. Он замирает там, где никому не выгодно менять игру: это и есть равновесие.\nВ нём, когда у обоих по 3 карты, первый игрок останавливается на 9 в 17% раздач. Оба хода при этом выигрывают 31%.',
        zh: '在黑板上画一个循环：诈得多，抓得就多；抓得多，诈得就少；诈得少，抓得也少。当谁改变都没有好处时循环停止，这就是均衡。\n均衡时，若双方各有 3 张牌，先手在 9 点有 17% 的时候停牌，此时两种选择的胜率都是 31%。',
      },
    },
    {
      kind: 'round',
      minutes: 7,
      settings: { ...ROUND, coach: true },
      notes: {
        en: 'The coach now says how often best play makes each move. Where it mixes, neither is a mistake.\nSuggest a way to be truly random, such as a glance at the seconds on a clock. People who try by feel alternate too neatly.',
        ru: 'Теперь тренер сообщает, как часто лучшая игра делает каждый ход. Где она их смешивает, ни один не считается ошибкой.\nПодскажите, как добиться настоящей случайности: например, взглянуть на секунды на часах. На глаз люди чередуют ходы слишком аккуратно.',
        zh: '教练现在会显示最佳策略选择每种行动的频率。在混合的局面下，两种选择都不算失误。\n教大家一个真正随机的办法，比如瞥一眼钟上的秒数。凭感觉“随机”的人往往交替得太整齐。',
      },
    },
    {
      kind: 'debrief',
      minutes: 5,
      settings: { topics: ['choices', 'mistakes'], beside: 'PREVIOUS_ROUND' },
      notes: {
        en: 'Ask who bluffed and got away with it, and who was caught. A bluff that is never caught is being made too rarely.\nThen look at the mistakes: standing on a low sum is no clever bluff, since the other’s sum is higher whether they believe you or not.',
        ru: 'Спросите, чей блеф удался, а кого поймали. Если блеф никогда не раскрывают, значит, блефуют слишком редко.\nЗатем посмотрите на ошибки: остановка на маленькой сумме — не хитрый блеф, ведь у соперника окажется больше, поверит он вам или нет.',
        zh: '问谁诈唬成功了，谁被抓到了。从没被抓到，说明诈得太少。\n再看失误：点数很小就停牌不是高明的诈唬，因为不管对手信不信，他的点数都会比你大。',
      },
    },
    {
      kind: 'question',
      minutes: 4,
      settings: {
        text: {
          en: 'Your opponent will read your whole strategy before you play. Which would you hand over?',
          ru: 'Перед игрой соперник прочтёт всю вашу стратегию. Какую вы ему отдадите?',
          zh: '对手在开局前会看到你的全部策略。你愿意交出哪一份？',
        },
        choices: [
          { en: 'Always draw up to 8', ru: 'Всегда брать до 8 включительно', zh: '到 8 点为止总是要牌' },
          { en: 'Always draw up to 9', ru: 'Всегда брать до 9 включительно', zh: '到 9 点为止总是要牌' },
          {
            en: 'Best play, with its coin tosses',
            ru: 'Лучшую игру с бросками монеты',
            zh: '带抛硬币的最佳策略',
          },
        ],
      },
      notes: {
        en: 'Answer: the last. Taking turns to go first, a reader wins 54.5% against the first rule, 50.4% against the second, and just 50.0% against best play.\nBe honest that the gain is small here. The surprise is that a strategy can be published and still lose nothing.',
        ru: 'Ответ: последнюю. Если начинать по очереди, прочитавший выиграет 54,5% против первого правила, 50,4% против второго и ровно 50,0% против лучшей игры.\nЧестно скажите, что выгода здесь невелика. Удивительно другое: стратегию можно обнародовать и ничего не потерять.',
        zh: '答案：最后一份。轮流先手时，看过策略的对手对第一份的胜率是 54.5%，对第二份是 50.4%，对最佳策略只有 50.0%。\n要如实说明这里的收益很小。令人意外的是：策略即使公开，也可以毫无损失。',
      },
    },
    {
      kind: 'note',
      minutes: 3,
      settings: {
        heading: { en: 'Unpredictable on purpose', ru: 'Непредсказуемость по расчёту', zh: '有意让人猜不透' },
        text: {
          en: '- A habit can be read, and used against you.\n- Mix your moves so that the other gains nothing by guessing.\n\nWho else has to be unpredictable to do their job well?',
          ru: '- Привычку можно разгадать и обратить против вас.\n- Смешивайте ходы так, чтобы угадывание ничего не давало сопернику.\n\nКому ещё нужна непредсказуемость, чтобы хорошо делать своё дело?',
          zh: '- 习惯会被看穿，并被用来对付你。\n- 混合你的行动，让对手怎么猜都占不到便宜。\n\n还有谁必须让人猜不透，才能把工作做好？',
        },
      },
      notes: {
        en: 'Offer a penalty taker, a ticket inspector and a tax auditor. For each, ask who is guessing, and what would happen with a fixed timetable.',
        ru: 'Предложите примеры: пенальтист, контролёр в автобусе, налоговый инспектор. Про каждого спросите, кто его разгадывает и что было бы при твёрдом расписании.',
        zh: '可以举点球手、查票员和税务稽查员的例子。逐个问：是谁在猜他们？如果他们按固定规律行事，会发生什么？',
      },
    },
  ],
};
