import { messages } from '$lib/i18n/index.ts';
import { defineEntry } from '../definition.ts';
import type { Rules } from './documents.ts';

const t = messages({
  name: { en: 'Greed', ru: 'Жадность', zh: '贪心骰' },
  blurb: {
    en: 'Dice, alone or with a whole table. Bank your points or risk them all; first to the goal wins.',
    ru: 'Кости, в одиночку или целым столом. Запишите очки или рискните ими; побеждает первый, кто дойдёт до цели.',
    zh: '掷骰子，单人或多人皆可。见好就收，还是再赌一把？先达到目标分者获胜。',
  },
  goal: (goal: number) => ({ en: `Goal ${goal}`, ru: `Цель ${goal}`, zh: `目标 ${goal} 分` }),
  entry: (entry: number) => ({ en: `${entry} to enter`, ru: `Вход с ${entry}`, zh: `${entry} 分入局` }),
  noEntry: { en: 'No minimum to enter', ru: 'Без порога входа', zh: '无入局门槛' },
  freshDice: { en: 'Fresh dice', ru: 'Кости заново', zh: '骰子可重掷' },
});

export const greed = defineEntry<Rules>({
  kind: 'Greed',
  name: () => t.name,
  blurb: () => t.blurb,
  icon: 'dice',
  starters: ['TEACHER', 'STUDENT', 'DEALER', 'ADMIN'],
  rulesInWords: ({ goal, entry }) => ({
    goal: t.goal(goal),
    entry: entry > 0 ? t.entry(entry) : t.noEntry,
    freshDice: t.freshDice,
  }),
  load: () => import('./table/module.ts'),
  spectating: () => import('./spectating/spectating.ts'),
  rulesPage: () => import('./rules/Rules.svelte'),
  rulesForm: () => import('./rules/form.ts'),
  startForm: () => import('./starting/StartForm.svelte'),
  guide: () => import('./perfect-play/guide.ts'),
  strategy: () => import('./perfect-play/Strategy.svelte'),
  written: () => import('./perfect-play/written.ts'),
  debrief: () => import('./perfect-play/debrief.ts'),
});
