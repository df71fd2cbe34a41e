<script lang="ts">
  import { session } from '$lib/api/index.ts';
  import CourseScope from '$lib/courses/CourseScope.svelte';
  import { courses } from '$lib/courses/current.svelte.ts';
  import { t } from '$lib/homework/class/class.messages.ts';
  import CourseHomework from '$lib/homework/class/CourseHomework.svelte';
  import { t as form } from '$lib/homework/form/form.messages.ts';
  import { t as homework } from '$lib/homework/homework.messages.ts';
  import AllHomework from '$lib/homework/student/AllHomework.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Page from '$lib/ui/Page.svelte';
  import Panel from '$lib/ui/Panel.svelte';
  import Empty from '$lib/ui/states/Empty.svelte';

  const isStaff = $derived(session.has('TEACHER', 'ADMIN'));
  const maySet = $derived(courses.current ? !courses.current.archived : courses.awaitsFirst);
</script>

<CourseScope>
  <Page title={homework.homework} lead={isStaff ? t.lead : undefined} narrow={!isStaff}>
    {#snippet actions()}
      {#if isStaff && courses.id}<Button icon="book" href="/gradebook">{t.gradebook}</Button>{/if}
      {#if isStaff && maySet}<Button variant="primary" icon="plus" href="/homework/new">
          {form.set}
        </Button>{/if}
    {/snippet}
    {#if isStaff}
      <Panel>
        {#if courses.id}
          <CourseHomework courseId={courses.id} />
        {:else if courses.awaitsFirst}
          <Empty icon="inbox" title={homework.none} hint={t.noneHint} />
        {:else}
          <Empty icon="book" title={t.chooseCourse} hint={t.chooseCourseHint} />
        {/if}
      </Panel>
    {/if}
    {#if !isStaff || session.has('STUDENT')}<Panel title={isStaff ? t.yours : undefined}>
        <AllHomework />
      </Panel>{/if}
  </Page>
</CourseScope>
