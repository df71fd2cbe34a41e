import { type GameKind, setupOf } from './kinds.ts';
import type { Rules } from './setup.ts';
import { urlText } from '../../ui/url-choices.svelte.ts';

/** A game's house rules, kept in the address as what differs from standard, such as `limit.18~openHands.true`. */
export function urlRules(game: GameKind) {
  const stored = urlText(game.setupField);
  const typed = new Map(stored.current.split('~').map((pair) => [pair.split('.')[0], pair.split('.')[1]]));
  const changes = game.rules.flatMap(({ name, min, max, choices }): [string, Rules[string]][] => {
    const text = typed.get(name);
    const standard = game.standard[name];
    if (!text) return [];
    if (typeof standard === 'boolean') return [[name, text === 'true']];
    if (typeof standard === 'string') return choices?.includes(text) ? [[name, text]] : [];
    return Number(text) >= (min ?? 0) && Number(text) <= (max ?? 0) ? [[name, Number(text)]] : [];
  });
  let rules = $state.raw(setupOf(game, Object.fromEntries(changes)).rules);

  return {
    get current(): Rules {
      return rules;
    },
    set current(next) {
      rules = next;
      const text = setupOf(game, next)
        .changed.map((name) => `${name}.${next[name]}`)
        .join('~');
      if (text !== stored.current) stored.current = text;
    },
  };
}
