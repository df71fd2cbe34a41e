import { recall, remember } from '../../storage.ts';

const KEY = 'strategyEditor';

/** The editor stands on several pages, so the tab keeps the one that a game was started from. */
export const rememberEditor = (): void =>
  remember(KEY, location.pathname + location.search, 'sessionStorage');

export const editorPath = (kind: string): string =>
  recall(KEY, 'sessionStorage') ?? `/strategies/write?game=${kind}`;
