<!-- @component What to do first, for a teacher who has nobody to play with yet. -->
<script lang="ts">
  import { graphql, query, session } from '$lib/api/index.ts';
  import { courses } from '$lib/courses/current.svelte.ts';
  import Button from '$lib/ui/Button.svelte';
  import Notice from '$lib/ui/states/Notice.svelte';
  import { t } from './teach.messages.ts';

  // Two, since the teacher may be a student too.
  const students = query(
    graphql(`
      query AnyStudents($courseId: ID) {
        users(courseId: $courseId, role: STUDENT, first: 2) {
          nodes {
            id
          }
        }
      }
    `),
    () => ({ courseId: courses.id }),
  );
</script>

{#if courses.mayChange && students.data?.users.nodes.every(({ id }) => id === session.user?.id)}
  <Notice>
    <div class="spread">
      <p>{t.noStudents}</p>
      <div class="row">
        <Button size="small" variant="primary" icon="people" href="/roster/import">{t.importClass}</Button>
        <Button size="small" icon="phone" href="/lessons">{t.openLesson}</Button>
      </div>
    </div>
  </Notice>
{/if}
