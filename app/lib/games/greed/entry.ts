import { messages } from '$lib/i18n/index.ts';
import type { GameEntry } from '../definition.ts';

const t = messages({
  name: { en: 'Greed', ru: 'Жадность', zh: '贪心骰' },
  blurb: {
    en: 'Six dice, up to twelve players. Bank your points or risk them all; first to 3000 wins.',
    ru: 'Шесть костей, до двенадцати игроков. Запишите очки или рискните ими; побеждает первый, кто наберёт 3000.',
    zh: '六颗骰子，最多十二人。见好就收，还是再赌一把？先到 3000 分者获胜。',
  },
});

export const greed: GameEntry = {
  typename: 'GreedGame',
  name: () => t.name,
  blurb: () => t.blurb,
  icon: 'dice',
  load: () => import('./table/module.ts'),
  rules: () => import('./rules/Rules.svelte'),
  startForm: () => import('./starting/StartForm.svelte'),
  starters: ['TEACHER', 'STUDENT', 'DEALER', 'ADMIN'],
};
