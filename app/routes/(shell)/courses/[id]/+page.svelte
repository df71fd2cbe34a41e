<script lang="ts">
  import { query, session } from '$lib/api/index.ts';
  import { t as texts } from '$lib/courses/courses.messages.ts';
  import { courses } from '$lib/courses/current.svelte.ts';
  import EndOfTerm from '$lib/courses/ending/EndOfTerm.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Page from '$lib/ui/Page.svelte';
  import Empty from '$lib/ui/states/Empty.svelte';
  import Loaded from '$lib/ui/states/Loaded.svelte';
  import Notice from '$lib/ui/states/Notice.svelte';
  import { enter } from '../enter.ts';
  import { t as list } from '../list.messages.ts';
  import CopyCourse from './copy/CopyCourse.svelte';
  import { SettingsQuery } from './documents.ts';
  import InvitationLink from './link/InvitationLink.svelte';
  import Rename from './Rename.svelte';
  import { t } from './settings.messages.ts';
  import Staff from './Staff.svelte';

  let { params } = $props();
  // Asked again when a colleague renames or archives it, or changes the viewer's place in it.
  const settings = query(SettingsQuery, () => ({
    id: params.id,
    listed: courses.taught.find(({ id }) => id === params.id),
  }));
  const course = $derived(settings.data?.course?.canTeach ? settings.data.course : null);
  const onchange = () => Promise.all([settings.refresh(), courses.refresh()]);
</script>

<Page title={course?.title ?? texts.settings} lead={course ? texts.settings : undefined}>
  {#snippet actions()}
    <Button icon="left" href="/courses">{t.allCourses}</Button>
    {#if course}<Button icon="board" onclick={() => enter(course.id)}>{t.open}</Button>{/if}
  {/snippet}
  <Loaded from={settings}>
    {#if course}
      {#key course.id}
        {#if course.archived}<Notice tone="warning" icon="lock">{texts.archivedNotice}</Notice>{/if}
        <div class="columns">
          <div class="stack">
            {#if course.canManage && !course.archived}<Rename {course} {onchange} />{/if}
            <Staff {course} {onchange} />
          </div>
          {#if course.canManage}
            <div class="stack">
              <InvitationLink {course} />
              {#if session.has('TEACHER')}<CopyCourse {course} />{/if}
              <EndOfTerm {course} {onchange} />
            </div>
          {/if}
        </div>
      {/key}
    {:else}
      <Empty icon="lock" title={t.missing} hint={list.lead} />
    {/if}
  </Loaded>
</Page>
