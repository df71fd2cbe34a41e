import { messages } from '$lib/i18n/index.ts';
import { defineQuickTable } from '../../definition.ts';
import { nameOf } from '../../names.ts';
import { headline } from '../../outcome.ts';
import { type Game, seatsOf, Stand, TakeCard, TwentyOneFields } from '../documents.ts';
import { t as table } from '../twenty-one.messages.ts';
import { explain, inWords } from './explain.ts';
import Hands from './Hands.svelte';

const t = messages({
  keys: {
    en: 'Keys: T takes a card, S stands, Esc covers your cards.',
    ru: 'Клавиши: T — взять карту, S — хватит, Esc — закрыть карты.',
    zh: '按键：T 要牌，S 停牌，Esc 盖牌。',
  },
  against: (name: string) => ({ en: `Against ${name}:`, ru: `Соперник — ${name}:`, zh: `对手 ${name}：` }),
  yourSum: (sum: number) => ({ en: `you have ${sum}.`, ru: `у вас ${sum}.`, zh: `你有 ${sum} 点。` }),
});

export default defineQuickTable<Game>({
  fragment: TwentyOneFields,
  Position: Hands,
  moves: () => [
    { action: 'TAKE_CARD', label: table.take, key: 'T', document: TakeCard },
    { action: 'STAND', label: table.stand, key: 'S', document: Stand },
  ],
  keys: () => t.keys,
  inWords,
  report(game) {
    const [student, own] = seatsOf(game);
    const against = t.against(student ? nameOf(student.player) : '');
    if (game.status !== 'RUNNING') return `${against} ${headline(game)}. ${explain(game)}`;
    return `${against} ${own?.cardCount === 0 && game.ties.length > 0 ? table.newHand : t.yourSum(own?.score ?? 0)}`;
  },
});
