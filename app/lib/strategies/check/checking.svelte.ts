import { untrack } from 'svelte';
import { request } from '../../api/index.ts';
import { resource } from '../../api/query.svelte.ts';
import type { GameSetupInput } from '../../games/rules/kinds.ts';
import { debounced } from '../../ui/fields/debounced.svelte.ts';
import { type Check, CheckQuery } from '../documents.ts';
import type { Line } from '../lines.ts';

/** What the server makes of the lines, asked again after each change. Call it while a component is being created. */
export function checking(game: () => GameSetupInput, lines: () => Line[]) {
  /** By fact: the value that the map is narrowed to. */
  const narrowed = $state<Record<string, number | null>>({});
  const rules = $derived(JSON.stringify(game()));
  // Under other rules a narrowed fact may be one of the map's own two, and could not be widened again.
  $effect(() => {
    void rules;
    untrack(() => Object.keys(narrowed).forEach((fact) => delete narrowed[fact]));
  });
  const isNamed = (name: string) => lines().some(({ when }) => when.some(({ fact }) => fact === name));
  const question = $derived(
    JSON.stringify({
      game: game(),
      strategy: lines(),
      where: Object.entries(narrowed).flatMap(([fact, value]) =>
        value !== null && isNamed(fact) ? { fact, min: value, max: value } : [],
      ),
    }),
  );
  const settled = debounced(() => question);
  const answer = resource(
    () => settled.current,
    async (asked) => {
      const variables = JSON.parse(asked);
      const { strategyCheck } = await request(CheckQuery, variables);
      return {
        ...strategyCheck,
        rules: JSON.stringify(variables.game),
        of: JSON.stringify(variables.strategy),
      };
    },
  );
  const upToDate = $derived(answer.data?.of === JSON.stringify(lines()) && answer.data.rules === rules);

  let shown: typeof answer.data;
  let before = $state.raw<Check>();
  $effect.pre(() => {
    const { data } = answer;
    if (data?.rules !== shown?.rules) before = undefined;
    else if (data?.of !== shown?.of) before = shown;
    shown = data;
  });

  return {
    answer,
    narrowed,
    isNamed,
    get upToDate() {
      return upToDate;
    },
    /** The answer for the lines as they were before the latest change. */
    get before() {
      return before;
    },
    /** Lines are known by their places, so an older answer would point at the wrong ones. */
    get idleLines() {
      return (upToDate && answer.data?.idleLines) || [];
    },
    /** What is wrong with the lines themselves. */
    get fault() {
      return answer.error?.code === 'BAD_INPUT' ? answer.error : undefined;
    },
  };
}

export type Checking = ReturnType<typeof checking>;
