import { messages } from '../../i18n/index.ts';

export const t = messages({
  opponent: { en: 'Opponent', ru: 'Соперник', zh: '对手' },
  botCount: { en: 'Number of bots', ru: 'Сколько ботов', zh: '机器人数量' },
  none: { en: 'None', ru: 'Без ботов', zh: '无' },
  order: { en: 'You move', ru: 'Вы ходите', zh: '你的顺序' },
  first: { en: 'First', ru: 'В начале', zh: '先手' },
  last: { en: 'Last', ru: 'В конце', zh: '后手' },
  coach: { en: 'Allow the coach', ru: 'Разрешить тренера', zh: '开启教练' },
  coachHint: {
    en: 'Whoever is to move sees the odds of each choice.',
    ru: 'Тот, чей ход, видит шансы каждого выбора.',
    zh: '轮到的玩家可以看到每种选择的胜率。',
  },
  mySeat: { en: 'Who plays your seat', ru: 'Кто играет за вас', zh: '你的座位由谁来玩' },
  myself: { en: 'I do', ru: 'Я', zh: '我自己' },
  handOver: { en: 'Let a bot play for me', ru: 'Передать место боту', zh: '让机器人代打' },
  handOverAll: { en: 'Hand all my seats to a bot', ru: 'Передать все места боту', zh: '全部交给机器人' },
  takeBack: { en: 'Take my seat back', ru: 'Вернуть себе место', zh: '收回座位' },
  takeBackAll: { en: 'Take my seats back', ru: 'Вернуть себе места', zh: '收回全部座位' },
  playsForYou: (bot: string) => ({
    en: `${bot} is playing for you.`,
    ru: `За вас играет ${bot.toLowerCase()}.`,
    zh: `${bot}正在替你行动。`,
  }),
  handedOver: (count: number) => ({
    en: `Seats handed to a bot: ${count}`,
    ru: `Передано боту мест: ${count}`,
    zh: `已将 ${count} 个座位交给机器人`,
  }),
  takenBack: (count: number) => ({
    en: `Seats taken back: ${count}`,
    ru: `Возвращено мест: ${count}`,
    zh: `已收回 ${count} 个座位`,
  }),
});

export const BOT_STYLES = ['PERFECT', 'CAUTIOUS', 'RECKLESS'] as const;
