import { graphql, type ResultOf } from '$lib/api/index.ts';

export const PeopleSubscription = graphql(`
  subscription LessonPeople(
    $id: ID!
    $activity: Activity
    $connected: Boolean
    $search: String
    $first: Int
    $wholeLesson: Boolean
  ) {
    lesson(id: $id) {
      monitor {
        mixesRules
        participants(activity: $activity, connected: $connected, search: $search, first: $first) {
          totalCount
          nodes {
            id
            name
            kind
            connected
            activity
            dueSince
            standIn
            played(wholeLesson: $wholeLesson)
            wins(wholeLesson: $wholeLesson)
            linkedToName
          }
        }
      }
    }
  }
`);

export type People = NonNullable<ResultOf<typeof PeopleSubscription>['lesson']['monitor']>['participants'];
export type Person = People['nodes'][number];
