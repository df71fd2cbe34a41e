<script lang="ts">
  import { session } from '$lib/api/index.ts';
  import CourseScope from '$lib/courses/CourseScope.svelte';
  import { courses } from '$lib/courses/current.svelte.ts';
  import OpenLessons from '$lib/courses/OpenLessons.svelte';
  import { t as join } from '$lib/lessons/join.messages.ts';
  import { t as plans } from '$lib/plans/plans.messages.ts';
  import { t as tournaments } from '$lib/tournaments/tournaments.messages.ts';
  import Button from '$lib/ui/Button.svelte';
  import Page from '$lib/ui/Page.svelte';
  import Panel from '$lib/ui/Panel.svelte';
  import LessonList from './LessonList.svelte';
  import { t } from './lessons.messages.ts';
  import OpenForm from './OpenForm.svelte';

  const teaches = $derived(session.has('TEACHER'));
</script>

<CourseScope>
  <Page title={t.title} lead={courses.mayRun ? t.lead : undefined} narrow={!session.has('TEACHER', 'ADMIN')}>
    {#snippet actions()}
      {#if !teaches || session.has('STUDENT')}<Button variant="primary" icon="phone" href="/join">
          {join.title}
        </Button>{/if}
      {#if session.has('TEACHER', 'ADMIN')}<Button icon="flow" href="/plans">{plans.plans}</Button>{/if}
      <Button icon="trophy" href="/tournaments">{tournaments.tournaments}</Button>
    {/snippet}
    <OpenLessons />
    <div class="columns">
      {#if courses.mayRun}<Panel title={t.newLesson}><OpenForm /></Panel>{/if}
      <Panel title={courses.id ? t.ofCourse : t.yours}><LessonList /></Panel>
    </div>
  </Page>
</CourseScope>
