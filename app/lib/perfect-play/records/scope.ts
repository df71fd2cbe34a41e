import type { GameSetupInput } from '../../games/rules/kinds.ts';
import { urlParam } from '../../ui/url-state.ts';

/** The games that a record counts. Empty, it is every game under its standard rules. */
export interface Scope {
  kind?: string;
  game?: GameSetupInput;
  allRules?: boolean;
}

export const scopeKey = (scope: Scope): string =>
  Object.values(scope).some(Boolean) ? JSON.stringify(scope) : '';

/** The scope in the address. The server checks its values; what is no scope at all counts as the usual one. */
export function currentScope(): Scope {
  try {
    const { kind, game, allRules }: Scope = JSON.parse(urlParam('games'));
    return { kind, game, allRules };
  } catch {
    return {};
  }
}
