import { messages } from '$lib/i18n/index.ts';
import { type Game, rulesOf } from '../documents.ts';

export const t = messages({
  student: { en: 'Student', ru: 'Студент', zh: '学生' },
  teacher: { en: 'Teacher', ru: 'Преподаватель', zh: '教师' },
  dealer: { en: 'Dealer', ru: 'Сдающий', zh: '发牌员' },
  system: { en: 'System', ru: 'Система', zh: '系统' },
  start: { en: 'Start the game', ru: 'Начать партию', zh: '开始对局' },
  pass: { en: 'Give the turn', ru: 'Передать ход', zh: '分配回合' },
  choose: { en: 'Take or stand', ru: 'Взять или хватит', zh: '要牌或停牌' },
  enter: { en: 'Enter a card', ru: 'Ввести карту', zh: '录入一张牌' },
  draw: { en: 'Draw a card', ru: 'Вытянуть карту', zh: '抽一张牌' },
  enterOpen: { en: 'Enter it face up', ru: 'Ввести в открытую', zh: '录入明牌' },
  drawOpen: { en: 'Draw it face up', ru: 'Вытянуть в открытую', zh: '抽一张明牌' },
  over: (limit: number) => ({ en: `Over ${limit}?`, ru: `Больше ${limit}?`, zh: `超过 ${limit}？` }),
  both: { en: 'Both stood?', ru: 'Обоим хватит?', zh: '都已停牌？' },
  FIRST_WINS: { en: 'First wins ties', ru: 'Ничья — первому', zh: '平局先手胜' },
  SECOND_WINS: { en: 'Second wins ties', ru: 'Ничья — второму', zh: '平局后手胜' },
  equal: { en: 'Equal sums?', ru: 'Суммы равны?', zh: '点数相同？' },
  end: { en: 'End the game', ru: 'Завершить партию', zh: '结束对局' },
  read: { en: 'Read the result', ru: 'Прочитать итог', zh: '查看结果' },
  take: { en: 'take', ru: 'взять', zh: '要牌' },
  stand: { en: 'stand', ru: 'хватит', zh: '停牌' },
  yes: { en: 'yes', ru: 'да', zh: '是' },
  no: { en: 'no', ru: 'нет', zh: '否' },
  now: { en: 'Now', ru: 'Сейчас', zh: '当前' },
});

/** Each lane's centre, on a drawing 400 wide and 600 high. */
export const LANES = { student: 50, teacher: 150, dealer: 250, system: 346 } as const;

interface Step {
  lane: keyof typeof LANES;
  y: number;
  label: string;
  lit?: boolean;
  question?: boolean;
  /** Where it leads, other than to the step below, in words for where the arrows are not drawn. */
  branch?: string;
}

/** It takes only what is public, so the diagram can go on a projector. */
type Facts = Pick<Game, 'cardSource' | 'awaitingDealer' | 'turn' | 'players' | 'setup'>;

export function steps({ cardSource, awaitingDealer, turn, players, setup }: Facts): Step[] {
  const { limit, ties, openHands } = rulesOf({ setup });
  const chooses = (seat: number) => !awaitingDealer && turn?.id === players[seat]?.id;
  const branch = (answer: string, step: string) => `${answer} → ${step}`;
  const ifStood = branch(t.stand, t.both);
  return [
    { lane: 'teacher', y: 62, label: t.start },
    { lane: 'system', y: 62, label: t.pass },
    { lane: 'student', y: 150, label: t.choose, lit: chooses(0), branch: ifStood },
    { lane: 'teacher', y: 150, label: t.choose, lit: chooses(1), branch: ifStood },
    cardSource === 'DEALER'
      ? { lane: 'dealer', y: 225, label: openHands ? t.enterOpen : t.enter, lit: !!turn && awaitingDealer }
      : { lane: 'system', y: 225, label: openHands ? t.drawOpen : t.draw },
    { lane: 'system', y: 300, label: t.over(limit), question: true, branch: branch(t.yes, t.end) },
    { lane: 'system', y: 375, label: t.both, question: true, branch: branch(t.no, t.pass) },
    ties === 'REPLAY'
      ? { lane: 'system', y: 450, label: t.equal, question: true, branch: branch(t.yes, t.pass) }
      : { lane: 'system', y: 450, label: t[ties] },
    { lane: 'system', y: 530, label: t.end },
    { lane: 'student', y: 530, label: t.read, lit: !turn },
    { lane: 'teacher', y: 530, label: t.read, lit: !turn },
  ];
}

interface Arrow {
  path: string;
  note?: [text: string, x: number, y: number];
}

export function arrows({ cardSource, setup }: Facts): Arrow[] {
  const afterSums: Arrow[] =
    rulesOf({ setup }).ties === 'REPLAY'
      ? [
          { path: 'M386 450H397V62H388', note: [t.yes, 385, 428] },
          { path: 'M346 471V507', note: [t.no, 360, 492] },
        ]
      : [{ path: 'M346 471V507' }];
  const dealt = cardSource === 'DEALER';
  return [
    { path: 'M190 62H304' },
    { path: 'M346 83V105H50V127' },
    { path: 'M150 105V127' },
    { path: `M65 171V225H${dealt ? 208 : 304}`, note: [t.take, 98, 219] },
    { path: `M165 171V225H${dealt ? 208 : 304}` },
    { path: 'M35 171V375H304', note: [t.stand, 98, 369] },
    { path: 'M135 171V375H304' },
    { path: dealt ? 'M250 246V292H304' : 'M346 246V277' },
    { path: 'M346 321V352', note: [t.no, 360, 339] },
    { path: 'M306 308H288V530H304', note: [t.yes, 274, 330] },
    { path: 'M346 396V427', note: [t.yes, 332, 414] },
    { path: 'M386 375H397V62H388', note: [t.no, 385, 355] },
    ...afterSums,
    { path: 'M346 551V580H50V553' },
    { path: 'M150 580V553' },
  ];
}
