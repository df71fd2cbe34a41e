import { messages, textFor } from '$lib/i18n/index.ts';
import type { RulesForm } from '../../definition.ts';
import type { Rules } from '../documents.ts';

const labels = messages({
  goal: { en: 'Goal', ru: 'Цель', zh: '目标分' },
  entry: { en: 'Points to enter', ru: 'Порог входа', zh: '入局分' },
  freshDice: {
    en: 'When every die has scored, all may be thrown again',
    ru: 'Если сыграли все кости, их можно бросить заново',
    zh: '所有骰子都得分后，可以全部重掷',
  },
});

const presets = messages({
  SHORT: { en: 'Short game', ru: 'Короткая партия', zh: '短局' },
  NO_ENTRY: { en: 'No entry', ru: 'Без порога', zh: '无门槛' },
  FRESH_DICE: { en: 'Fresh dice', ru: 'Кости заново', zh: '骰子可重掷' },
});

export default {
  label: (rule) => textFor(labels, rule),
  preset: (name) => textFor(presets, name),
} satisfies RulesForm<Rules>;
