import { messages, pluralEn, pluralRu } from '$lib/i18n/index.ts';

import type { Rules } from './documents.ts';

export const t = messages({
  throw: (dice: number) => ({
    en: `Throw ${pluralEn(dice, 'die', 'dice')}`,
    ru: `Бросить ${pluralRu(dice, 'кость', 'кости', 'костей')}`,
    zh: `掷 ${dice} 颗骰子`,
  }),
  bank: { en: 'Bank', ru: 'Записать', zh: '存分' },
  // Not "round", which is a lesson's word.
  round: (round: number) => ({ en: `Turn ${round}`, ru: `Круг ${round}`, zh: `第 ${round} 圈` }),
  standings: { en: 'Standings', ru: 'Итоги', zh: '最终排名' },
  playing: { en: 'Playing', ru: 'Ходит', zh: '行动中' },
  waiting: { en: 'Waiting', ru: 'Ждёт', zh: '等待中' },
  notEntered: { en: 'Not entered yet', ru: 'Ещё не в игре', zh: '尚未入局' },
  invited: { en: 'Invited', ru: 'Есть приглашение', zh: '已邀请' },
  left: { en: 'Left', ru: 'Вне игры', zh: '已退出' },
  declined: { en: 'Declined', ru: 'Отказ', zh: '已拒绝' },
  unanswered: { en: 'No answer', ru: 'Нет ответа', zh: '未回应' },
  timedOut: { en: 'Out of time', ru: 'Время вышло', zh: '超时出局' },
  bankedByClock: (name: string, points: number) => ({
    en: `${name} ran out of time, so ${points} was banked.`,
    ru: `${name}: время вышло, записано ${points}.`,
    zh: `${name}超时，自动存下 ${points} 分。`,
  }),
  winner: { en: 'Winner', ru: 'Победа', zh: '获胜' },
  turnPoints: { en: 'This turn', ru: 'За этот ход', zh: '本回合' },
  atStake: (points: number, dice: number) => ({
    en: `${points} at stake, ${pluralEn(dice, 'die', 'dice')} to throw`,
    ru: `На кону ${points}, в руке ${pluralRu(dice, 'кость', 'кости', 'костей')}`,
    zh: `${points} 分未存，可掷 ${dice} 颗骰子`,
  }),
  bankMakes: { en: 'Banking makes', ru: 'Если записать', zh: '存分后总分' },
  setAside: { en: 'Set aside', ru: 'Отложено', zh: '已留下' },
  deserted: {
    en: 'Everyone has left the table.',
    ru: 'За столом никого не осталось.',
    zh: '所有人都已离开。',
  },
  threw: (name: string, dice: string, points: number) => ({
    en: `${name} threw ${dice}, worth ${points}.`,
    ru: `${name} бросает ${dice}, это ${points}.`,
    zh: `${name}掷出 ${dice}，得 ${points} 分。`,
  }),
  thrownBy: (name: string) => ({
    en: `Last throw: ${name}`,
    ru: `Последний бросок: ${name}`,
    zh: `上一掷：${name}`,
  }),
  noScore: { en: 'Nothing scores', ru: 'Очков нет', zh: '没有得分' },
  latestTurns: { en: 'Latest turns', ru: 'Последние ходы', zh: '最近回合' },
  leaveWarning: {
    en: 'The total stays on the board, points not yet banked are lost, and the others play on.',
    ru: 'Счёт останется в таблице, незаписанные очки сгорят, а остальные продолжат игру.',
    zh: '总分会保留，未存的分数作废，其他人继续游戏。',
  },
  players: (goal: number) => ({ en: `The way to ${goal}`, ru: `Путь к ${goal}`, zh: `冲向 ${goal} 分` }),
  mustEnter: (entry: number) => ({
    en: `It takes ${entry} in one throw to enter.`,
    ru: `Чтобы войти в игру, нужно ${entry} за один бросок.`,
    zh: `一次掷出 ${entry} 分才能入局。`,
  }),
  freshDice: {
    en: 'Every die has scored. Bank, or risk it on fresh dice.',
    ru: 'Сыграли все кости. Запишите очки или бросьте все заново.',
    zh: '所有骰子都已得分。存分，或冒险全部重掷。',
  },
});

/** How a turn ended, by the API's name for it. */
export const endings = messages({
  BANKED: (name: string, points: number) => ({
    en: `${name} banked ${points}.`,
    ru: `${name} записывает ${points}.`,
    zh: `${name}存下 ${points} 分。`,
  }),
  ALL_DICE_SCORED: (name: string, points: number) => ({
    en: `No dice were left, so ${name} banked ${points}.`,
    ru: `Костей не осталось, и ${name} записывает ${points}.`,
    zh: `骰子已用完，${name}自动存下 ${points} 分。`,
  }),
  LOST: (name: string, points: number) => ({
    en: `No die scored, so ${name} lost the turn${points ? ` and its ${points} points` : ''}.`,
    ru: `Ни одна кость не дала очков: ${name} теряет ход${points ? ` и ${points} очков` : ''}.`,
    zh: `没有骰子得分，${name}的回合结束${points ? `，${points} 分作废` : ''}。`,
  }),
  NOT_ENTERED: (name: string, _points: number, { entry }: Rules) => ({
    en: `${name} did not enter: ${entry ? `that takes ${entry} in one throw` : 'no die scored'}.`,
    ru: `${name} не входит в игру: ${entry ? `нужно ${entry} за один бросок` : 'очков нет'}.`,
    zh: `${name}未能入局：${entry ? `需要一次掷出 ${entry} 分` : '没有骰子得分'}。`,
  }),
  PASSED: (name: string) => ({
    en: `${name} ran out of time.`,
    ru: `${name} пропускает ход: время вышло.`,
    zh: `${name}超时，跳过回合。`,
  }),
  WON: (name: string, _points: number, { goal }: Rules) => ({
    en: `${name} reached ${goal}.`,
    ru: `${name} набирает ${goal}.`,
    zh: `${name}达到 ${goal} 分。`,
  }),
});
