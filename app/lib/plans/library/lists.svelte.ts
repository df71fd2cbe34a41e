import { graphql, paged, query, type ResultOf } from '../../api/index.ts';
import { apiLanguage } from '../../api/language.ts';

const ListedFields = graphql(`
  fragment ListedFields on Plan {
    id
    title
    summary
    minutes
    stepCount
  }
`);

export type Listed = ResultOf<typeof ListedFields>;

const ShippedQuery = graphql(
  `
    query ShippedPlans($language: Language) {
      shippedPlans(language: $language) {
        ...ListedFields
      }
    }
  `,
  [ListedFields],
);

const SavedQuery = graphql(
  `
    query SavedPlans($courseId: ID, $size: Int, $after: String) {
      plans(courseId: $courseId, first: $size, after: $after) {
        nodes {
          ...ListedFields
        }
        pageInfo {
          hasNextPage
          endCursor
        }
      }
    }
  `,
  [ListedFields],
);

/** In the reader's language. */
export const shippedPlans = () => query(ShippedQuery, () => ({ language: apiLanguage() }));

/** A course's or, with null, all that the viewer has. */
export const savedPlans = (courseId: () => string | null, size: number) =>
  paged(
    SavedQuery,
    () => ({ courseId: courseId(), size }),
    (data) => data.plans,
  );
