import type { ShippedPlan } from '../../../play/definition/plans.ts';
import { HIGHEST_SUM, inPairs, PER_CENT, RULES_NOTE } from './shared.ts';

export const luckAndSkill: ShippedPlan = {
  key: 'luck-and-skill',
  rank: 1,
  title: { en: 'Luck and skill', ru: 'Удача и расчёт', zh: '运气与技巧' },
  summary: {
    en: 'A good decision can lose and a bad one can win. The class plays Twenty-one by feel and then with a coach, and learns to judge a decision by its odds. A good first lesson: it needs only fractions.',
    ru: 'Хорошее решение может проиграть, а плохое — выиграть. Класс играет в «Двадцать одно» по наитию, затем с тренером и учится судить о решении по его шансам. Подходит для первого занятия: нужны только дроби.',
    zh: '好决策可能输，坏决策也可能赢。全班先凭直觉玩二十一点，再借助教练玩，学会用胜率来评判决策。只需会分数，适合作为第一课。',
  },
  steps: [
    {
      kind: 'note',
      minutes: 3,
      settings: RULES_NOTE,
      notes: {
        en: 'Ask for a show of hands: is this a game of luck or of skill? Promise to come back to it.\nThe phones have the full rules. Equal sums start a new hand, and whoever stands moves no more.',
        ru: 'Попросите поднять руки: это игра на удачу или на расчёт? Пообещайте к этому вернуться.\nПолные правила есть на телефонах. При равных суммах начинается новая раздача, а остановившийся больше не ходит.',
        zh: '请大家举手表态：这个游戏靠运气还是靠技巧？告诉他们稍后再回到这个问题。\n手机上有完整规则。点数相同则重开一手，停牌后不能再行动。',
      },
    },
    {
      kind: 'question',
      minutes: 2,
      settings: HIGHEST_SUM,
      notes: {
        en: 'Go on when most have answered. The answers stay hidden until the debrief.\nAnswer: best play takes a card up to 14 in the first seat, and up to 15 in the second.',
        ru: 'Идите дальше, когда ответит большинство. Ответы скрыты до разбора.\nОтвет: при лучшей игре первый берёт карту до 14 включительно, а второй — до 15.',
        zh: '多数人答完即可继续，答案到复盘时才公布。\n答案：按最佳策略，先手到 14 点仍要牌，后手到 15 点仍要牌。',
      },
    },
    {
      kind: 'round',
      minutes: 7,
      settings: inPairs(),
      notes: {
        en: 'Give no advice. Walk round and listen for "I knew I should have stood": you will want that sentence later.\nAt the podium, point out that the honours for wins and for judgement need not go to the same people.',
        ru: 'Не подсказывайте. Пройдите по классу и запомните, кто скажет: «Так и знал, надо было остановиться». Эта фраза ещё пригодится.\nНа пьедестале обратите внимание: награды за победы и за решения могут достаться разным людям.',
        zh: '不要给建议。在教室里走动，留意有没有人说“早知道就停牌了”，这句话稍后用得上。\n颁奖时指出：胜场最多的人和判断最好的人未必相同。',
      },
    },
    {
      kind: 'debrief',
      minutes: 5,
      settings: { topics: ['predictions', 'choices', 'mistakes'] },
      notes: {
        en: 'Ask before each press: did we do what we said? Would a perfect player be bolder or more careful?\nCount the cards that bust you, on the board. At 12 they are 2 in 6, at 14 they are 4 in 6, and at 15 they are 5 in 6.',
        ru: 'Перед каждым нажатием спрашивайте: мы делали то, что говорили? Идеальный игрок смелее нас или осторожнее?\nПосчитайте на доске карты, дающие перебор. При 12 их 2 из 6, при 14 — 4 из 6, а при 15 — 5 из 6.',
        zh: '每次翻页前先问：我们做的和说的一样吗？完美玩家会更大胆还是更谨慎？\n在黑板上数一数会爆的牌：12 点时是 2/6，14 点时是 4/6，15 点时是 5/6。',
      },
    },
    {
      kind: 'question',
      minutes: 4,
      settings: {
        text: {
          en: 'Anna and Boris each moved first and had 14, against a hand of 2 cards. Anna took a card and went bust. Boris stood and won. Who decided better?',
          ru: 'Анна и Борис ходили первыми, у каждого было 14, а у соперника 2 карты. Анна взяла карту и перебрала. Борис остановился и выиграл. Кто решил лучше?',
          zh: '安娜和鲍里斯都是先手，都有 14 点，对手有 2 张牌。安娜要牌后爆了，鲍里斯停牌后赢了。谁的决策更好？',
        },
        choices: [
          { en: 'Anna', ru: 'Анна', zh: '安娜' },
          { en: 'Boris', ru: 'Борис', zh: '鲍里斯' },
          { en: 'Neither: it is all luck', ru: 'Никто: всё решает удача', zh: '没有区别，全靠运气' },
        ],
      },
      notes: {
        en: 'Let neighbours argue, and change their answers, before you reveal. Then ask: what did each know when they chose?\nAnswer: Anna. Against a good player her card wins 30% of such games, and standing wins 19%. Judging by how it turned out is called outcome bias.',
        ru: 'Прежде чем открыть ответы, дайте соседям поспорить и передумать. Затем спросите: что знал каждый в момент выбора?\nОтвет: Анна. Против сильного игрока карта выигрывает 30% таких партий, а остановка — 19%. Оценка решения по исходу называется ошибкой результата.',
        zh: '公布前让同桌讨论，可以改答案。然后问：他们做选择时各自知道什么？\n答案：安娜。面对高手，这种局面下要牌的胜率是 30%，停牌只有 19%。以成败论决策，叫作结果偏差。',
      },
    },
    {
      kind: 'note',
      minutes: 3,
      settings: {
        heading: {
          en: 'Judge the decision, not the result',
          ru: 'Судите о решении, а не об исходе',
          zh: '评判决策，而不是结果',
        },
        text: {
          en: '- At 14, a card busts you 67% of the time.\n- Yet taking it wins 30% of games, and standing only 19%.\n- The best move usually loses here. It is still the best move.',
          ru: '- При 14 карта даёт перебор в 67% случаев.\n- Но с картой вы выигрываете 30% партий, а без неё — лишь 19%.\n- Лучший ход здесь обычно проигрывает. И всё же он лучший.',
          zh: '- 14 点时要牌，有 67% 的机会爆牌。\n- 但要牌的胜率是 30%，停牌只有 19%。\n- 最佳选择在这里多数时候会输，但它仍是最佳选择。',
        },
      },
      notes: {
        en: 'Ask why standing is so poor. The other keeps drawing until they beat a low sum or go bust, so standing is a risk too: it is only a quieter one.',
        ru: 'Спросите, почему остановка так плоха. Соперник берёт карты, пока не обгонит маленькую сумму или не переберёт. Остановка — тоже риск, только незаметный.',
        zh: '问问为什么停牌这么差。对手会一直要牌，直到超过这个小点数或者爆牌。所以停牌也是冒险，只是不显眼。',
      },
    },
    {
      kind: 'question',
      minutes: 1,
      settings: {
        prediction: 'JUDGEMENT',
        text: {
          en: 'Now a coach will show you the odds. What share of our real decisions will be the best ones?',
          ru: 'Теперь тренер покажет вам шансы. Какая доля наших непростых решений окажется лучшей?',
          zh: '接下来教练会告诉你胜率。我们真正需要权衡的决策中，会有多大比例是最佳的？',
        },
      },
      notes: {
        en: 'There is no right answer yet: the class is predicting itself. Ask also whether it will win more games.',
        ru: 'Правильного ответа пока нет: класс предсказывает сам себя. Спросите заодно, станет ли больше побед.',
        zh: '现在还没有正确答案，全班是在预测自己。顺便问问：赢的局数会变多吗？',
      },
    },
    {
      kind: 'round',
      minutes: 7,
      settings: { ...inPairs(), coach: true },
      notes: {
        en: 'Ask everyone to choose in their head first, and only then to read the coach.',
        ru: 'Попросите сначала выбрать ход про себя и только потом смотреть на подсказку тренера.',
        zh: '请大家先在心里做出选择，再看教练的建议。',
      },
    },
    {
      kind: 'debrief',
      minutes: 6,
      settings: { topics: ['predictions', 'choices', 'luck'], beside: 'PREVIOUS_ROUND' },
      notes: {
        en: 'Ask: we decided better, so why did we not win more? Every game has a loser, and both players had the coach.\nOn the last chart, find someone who decided well and was unlucky. Would you pick them for your team, or the luckiest?',
        ru: 'Спросите: решения стали лучше, почему же побед не прибавилось? В каждой партии кто-то проигрывает, а тренер был у обоих.\nНа последнем графике найдите того, кто решал хорошо, но кому не везло. Кого вы взяли бы в команду: его или самого везучего?',
        zh: '问：决策变好了，为什么赢的没有变多？因为每局总有人输，而且双方都有教练。\n在最后一张图上找一位决策好但运气差的同学。组队时你会选他，还是选运气最好的？',
      },
    },
    {
      kind: 'question',
      minutes: 4,
      settings: {
        ...PER_CENT,
        text: {
          en: 'A perfect player meets someone who never risks a bust. They take turns to go first. What share of the games does the perfect player win?',
          ru: 'Идеальный игрок встречается с тем, кто никогда не рискует перебрать. Начинают они по очереди. Какую долю партий выиграет идеальный игрок?',
          zh: '完美玩家对阵一个从不冒爆牌风险的人，双方轮流先手。完美玩家能赢多大比例的对局？',
        },
      },
      notes: {
        en: 'Answer: 65%. Against someone who takes a card up to 12, it is only 54%.\nSkill is real, but so slight beside luck that a lesson of games cannot show who has it.',
        ru: 'Ответ: 65%. А против того, кто берёт карту до 12 включительно, — лишь 54%.\nМастерство существует, но рядом с удачей оно так мало, что по победам за занятие его не разглядеть.',
        zh: '答案：65%。如果对手到 12 点仍要牌，就只有 54%。\n技巧确实存在，但和运气相比很小，单凭一节课的胜负看不出谁更强。',
      },
    },
    {
      kind: 'note',
      minutes: 3,
      settings: {
        heading: { en: 'Luck or skill?', ru: 'Удача или расчёт?', zh: '运气还是技巧？' },
        text: {
          en: '- Luck decides a game. Skill decides a long run of them.\n- Ask of a decision: was it right, given what was known?\n\nWhere else do we praise or blame people for their luck?',
          ru: '- Исход партии решает удача, исход длинной серии — расчёт.\n- Спрашивайте о решении: было ли оно верным при том, что было известно?\n\nГде ещё мы хвалим или виним людей за их везение?',
          zh: '- 一局的胜负看运气，长期的胜负看技巧。\n- 评判决策时要问：就当时所知，它对不对？\n\n生活中还有哪些时候，我们因为运气而表扬或责备别人？',
        },
      },
      notes: {
        en: 'Repeat the show of hands from the start. If examples are slow to come, offer a coach who is sacked after a lost final, a fund with a good year, or a driver who got home safely after drinking.',
        ru: 'Повторите голосование из начала занятия. Если примеров нет, предложите свои: тренер, уволенный после проигранного финала; фонд с удачным годом; водитель, благополучно доехавший нетрезвым.',
        zh: '再做一次开头的举手表态。如果大家想不出例子，可以提示：输掉决赛就被解雇的教练、某年业绩亮眼的基金、酒后开车却平安到家的司机。',
      },
    },
  ],
};
