import { messages } from '../i18n/index.ts';

const BOTS = {
  PERFECT: { en: 'Perfect bot', ru: 'Идеальный бот', zh: '完美机器人' },
  CAUTIOUS: { en: 'Cautious bot', ru: 'Осторожный бот', zh: '谨慎机器人' },
  RECKLESS: { en: 'Reckless bot', ru: 'Азартный бот', zh: '鲁莽机器人' },
  WRITTEN: { en: 'Written strategy', ru: 'Стратегия', zh: '编写的策略' },
};

export const botNames = messages(BOTS);

const styles = new Map(Object.entries(BOTS).map(([style, { en }]) => [en, style as keyof typeof BOTS]));

const t = messages({ erased: { en: 'Anonymous', ru: 'Аноним', zh: '匿名' } });

/** A player's name. The API names bots and erased people in English, and numbers namesakes. */
export function nameOf({ name }: { name: string }): string {
  const unnumbered = name.replace(/ \d+$/, '');
  const style = styles.get(unnumbered);
  return style
    ? name.replace(unnumbered, botNames[style])
    : name.replace(/^Anonymous(?=( \(\d+\))?$)/, t.erased);
}
