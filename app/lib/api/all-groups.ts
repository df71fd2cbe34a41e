import { graphql, request, type ResultOf } from '$lib/api/index.ts';
import { resource } from '$lib/api/query.svelte.ts';
import { groupName } from '$lib/i18n/index.ts';

const GroupsQuery = graphql(`
  query AllGroups($courseId: ID, $after: String) {
    groups(courseId: $courseId, first: 100, after: $after) {
      nodes {
        id
        name
        role
        builtIn
        courseId
        canManage
        courseId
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

async function loadAll({ courseId }: { courseId: string | null }): Promise<Group[]> {
  const all: Group[] = [];
  let after: string | null = null;
  do {
    const { groups }: Answer = await request(GroupsQuery, { courseId, after });
    all.push(...groups.nodes);
    after = groups.pageInfo.hasNextPage ? groups.pageInfo.endCursor : null;
  } while (after);
  return all.toSorted((a, b) => Number(b.builtIn) - Number(a.builtIn) || compare(a.name, b.name));
}

/** A course's sections, or else every group with the built-in ones first, for lists to choose from. */
export const allGroups = (courseId: () => string | null = () => null) =>
  resource(() => ({ courseId: courseId() }), loadAll);

export const groupOptions = (groups: readonly Group[], none: string) => [
  { value: '', label: none },
  ...groups.map((group) => ({ value: group.id, label: groupName(group) })),
];
