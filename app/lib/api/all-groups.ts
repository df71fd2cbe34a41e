import { graphql, request, type ResultOf } from '$lib/api/index.ts';
import { resource } from '$lib/api/query.svelte.ts';
import { groupName } from '$lib/i18n/index.ts';

const GroupsQuery = graphql(`
  query AllGroups($after: String) {
    groups(first: 100, after: $after) {
      nodes {
        id
        name
        role
        builtIn
        canManage
      }
      pageInfo {
        hasNextPage
        endCursor
      }
    }
  }
`);

type Answer = ResultOf<typeof GroupsQuery>;
export type Group = Answer['groups']['nodes'][number];

export const STUDENTS_ID = 'students';

/** 9A comes before 10A. */
const { compare } = new Intl.Collator('en', { numeric: true });

async function loadAll(): Promise<Group[]> {
  const all: Group[] = [];
  let after: string | null = null;
  do {
    const { groups }: Answer = await request(GroupsQuery, { after });
    all.push(...groups.nodes);
    after = groups.pageInfo.hasNextPage ? groups.pageInfo.endCursor : null;
  } while (after);
  return all.toSorted((a, b) => Number(b.builtIn) - Number(a.builtIn) || compare(a.name, b.name));
}

/** Every group, the built-in ones first, for lists to choose from. */
export const allGroups = () => resource(() => ({}), loadAll);

export const groupOptions = (groups: readonly Group[], none: string) => [
  { value: '', label: none },
  ...groups.map((group) => ({ value: group.id, label: groupName(group) })),
];
