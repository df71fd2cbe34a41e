import { goto } from '$app/navigation';
import { graphql, type ResultOf, session } from '$lib/api/index.ts';

const PASS_LENGTH = 10;

export const DoorQuery = graphql(`
  query Door($code: String!) {
    lessonDoor(code: $code) {
      title
      teacherName
      allowGuests
      lessonId
      removedFromId
    }
  }
`);

export type Door = ResultOf<typeof DoorQuery>['lessonDoor'];

export const withoutSpaces = (typed: string): string => typed.replaceAll(/[\s-]/g, '');

/** A guest's pass is typed where a lesson's code is, and is longer. */
export const isPass = (code: string): boolean => code.length === PASS_LENGTH;

/** Joining may have signed a guest in. */
export async function goIn(lessonId: string): Promise<void> {
  await session.refresh();
  await goto(`/lesson/${lessonId}`, { replaceState: true });
}
