import { graphql, request, type ResultOf } from '$lib/api/index.ts';

const LiveCourses = graphql(`
  query LiveCourses($after: String) {
    courses(first: 100, after: $after) {
      nodes {
        id
        title
        staff {
          name
          role
        }
      }
      pageInfo {
        hasNextPage
        endCursor
      }
    }
  }
`);

/** Each with its owners, since two teachers may use one title. */
export async function loadCourseOptions() {
  const options: { value: string; label: string }[] = [];
  let after: string | null = null;
  do {
    const { courses }: ResultOf<typeof LiveCourses> = await request(LiveCourses, { after });
    for (const { id, title, staff } of courses.nodes) {
      const owners = staff.filter(({ role }) => role === 'OWNER').map(({ name }) => name);
      options.push({ value: id, label: `${title} (${owners.join(', ')})` });
    }
    after = courses.pageInfo.hasNextPage ? courses.pageInfo.endCursor : null;
  } while (after);
  return options;
}

export const MovePreview = graphql(`
  query MovePreview($courseId: ID!, $groupIds: [ID!]!) {
    groupsMovePreview(courseId: $courseId, groupIds: $groupIds) {
      students
      lessons
      games
      sharedLessons
      outsiderNames
    }
  }
`);

export const MoveGroups = graphql(`
  mutation MoveGroups($courseId: ID!, $groupIds: [ID!]!) {
    groupsMoveToCourse(courseId: $courseId, groupIds: $groupIds) {
      groups
    }
  }
`);
