import type { Reasons } from '$lib/i18n/index.ts';

export const reasons: Reasons = {
  NOT_A_PLAYER: {
    en: 'You have no such seat in this game.',
    ru: 'У вас нет такого места в этой партии.',
    zh: '你在本局中没有这个座位。',
  },
  NOT_A_DEALER: {
    en: 'Only a dealer of this game who is not playing in it may enter its cards.',
    ru: 'Вводить карты может только сдающий этой партии, который сам в ней не играет.',
    zh: '只有不参赛的本局发牌员才能录入牌。',
  },
  NOT_THE_STARTER: {
    en: 'Only whoever started the game, or an administrator, may do that.',
    ru: 'Это может сделать только тот, кто начал партию, или администратор.',
    zh: '只有对局发起人或管理员可以这样做。',
  },
  BOT_HAS_SEAT: {
    en: 'A bot is moving for you. Take your seat back first.',
    ru: 'За вас ходит бот. Сначала верните себе место.',
    zh: '机器人正在替你行动，请先收回座位。',
  },
  INVITATION_LAPSED: {
    en: 'The game has gone on without you.',
    ru: 'Партия продолжилась без вас.',
    zh: '对局已在没有你的情况下继续。',
  },
  ALREADY_JOINED: {
    en: 'That player has joined the game.',
    ru: 'Этот игрок уже за столом.',
    zh: '该玩家已经加入对局。',
  },
  ALREADY_LEFT: {
    en: 'You have left this game.',
    ru: 'Вы уже вышли из этой партии.',
    zh: '你已退出本局。',
  },
  TURN_SECONDS: ({ min, max }) => ({
    en: `The time for a move is from ${min} to ${max} seconds.`,
    ru: `Время на ход — от ${min} до ${max} секунд.`,
    zh: `每步限时须为 ${min} 至 ${max} 秒。`,
  }),
  PLAYER_COUNT: ({ min, max }) => ({
    en: `This game is for ${min} to ${max} players.`,
    ru: `В этой игре от ${min} до ${max} игроков.`,
    zh: `本游戏需要 ${min} 至 ${max} 名玩家。`,
  }),
  ONLY_BOTS: {
    en: 'A game needs at least one person.',
    ru: 'В партии нужен хотя бы один человек.',
    zh: '对局至少需要一名真人玩家。',
  },
  NO_REMATCH: {
    en: 'You cannot start another game with these players.',
    ru: 'Начать новую партию с этими игроками нельзя.',
    zh: '无法与这些玩家再开一局。',
  },
  STILL_RUNNING: {
    en: 'The game has not ended yet.',
    ru: 'Партия ещё не закончилась.',
    zh: '对局尚未结束。',
  },
};
