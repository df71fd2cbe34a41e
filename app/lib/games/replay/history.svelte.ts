import { type Document, request } from '$lib/api/index.ts';
import { resource } from '$lib/api/query.svelte.ts';

export interface HistoryPage<Step> {
  game: { history: { nodes: Step[]; pageInfo: { hasNextPage: boolean; endCursor: string | null } } } | null;
}

export interface HistoryVariables {
  id: string;
  after?: string | null;
}

/** Every step of a game, however many pages that takes. */
export function wholeHistory<Step>(
  document: Document<HistoryPage<Step>, HistoryVariables>,
  gameId: () => string,
) {
  async function from(variables: HistoryVariables): Promise<Step[]> {
    const { game } = await request(document, variables);
    if (!game) return [];
    const { nodes, pageInfo } = game.history;
    return pageInfo.hasNextPage
      ? [...nodes, ...(await from({ ...variables, after: pageInfo.endCursor }))]
      : nodes;
  }
  return resource(() => ({ id: gameId() }), from);
}
