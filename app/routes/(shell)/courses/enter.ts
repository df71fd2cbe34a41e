import { goto } from '$app/navigation';
import { session } from '$lib/api/index.ts';
import { courses } from '$lib/courses/current.svelte.ts';

/** Turns this tab to a course and opens its first page. */
export async function enter(id: string): Promise<void> {
  await courses.choose(id);
  await goto(session.has('TEACHER') ? '/teach' : '/roster');
}
