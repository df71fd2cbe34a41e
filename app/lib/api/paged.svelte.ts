import type { OperationDefinitionNode } from 'graphql';
import type { Document } from './graphql.ts';
import { resource } from './query.svelte.ts';
import { request } from './request.ts';

interface Page<Node> {
  nodes: readonly Node[];
  pageInfo: { hasNextPage: boolean; endCursor: string | null };
}

/** By operation and variables. It outlives the page, so that Back from a row finds that row again. */
const pagesOpened = new Map<string, number>();

/**
 * A list that grows by "show more". The document takes `$after`, and `pick` finds the connection in its result.
 * A refresh reads every shown page again, so that the list never mixes old rows with new.
 */
export function paged<Data, Variables, Node>(
  document: Document<Data, Variables>,
  variables: () => NoInfer<Variables> | null,
  pick: (data: Data) => Page<Node> | null | undefined,
) {
  const { name } = document.definitions[0] as OperationDefinitionNode;
  let key = '';
  const pages = () => pagesOpened.get(key) ?? 1;

  const list = resource(variables, async (asked) => {
    key = JSON.stringify([name?.value, asked]);
    const nodes: Node[] = [];
    let after: string | null = null;
    for (let count = 0; count < pages() && (count === 0 || after); count++) {
      const page = pick(await request(document, { ...asked, after }));
      nodes.push(...(page?.nodes ?? []));
      after = page?.pageInfo.hasNextPage ? page.pageInfo.endCursor : null;
    }
    return { nodes, hasMore: after !== null };
  });

  return Object.assign(list, {
    more() {
      pagesOpened.set(key, pages() + 1);
      return list.refresh();
    },
  });
}
