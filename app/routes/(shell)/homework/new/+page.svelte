<script lang="ts">
  import CourseScope from '$lib/courses/CourseScope.svelte';
  import { courses } from '$lib/courses/current.svelte.ts';
  import { gameKinds } from '$lib/games/rules/kinds.ts';
  import { t as staff } from '$lib/homework/class/class.messages.ts';
  import { t } from '$lib/homework/form/form.messages.ts';
  import SetForm from '$lib/homework/form/SetForm.svelte';
  import { common } from '$lib/i18n/index.ts';
  import Button from '$lib/ui/Button.svelte';
  import Page from '$lib/ui/Page.svelte';
  import Empty from '$lib/ui/states/Empty.svelte';
  import Loaded from '$lib/ui/states/Loaded.svelte';

  const declared = gameKinds();
</script>

<CourseScope>
  <Page title={t.set}>
    {#snippet actions()}<Button variant="ghost" href="/homework">{common.cancel}</Button>{/snippet}
    {#if courses.id || courses.awaitsFirst}
      <Loaded from={declared}>
        {#snippet children(kinds)}{#if kinds[0]}<SetForm {kinds} first={kinds[0]} />{/if}{/snippet}
      </Loaded>
    {:else}
      <Empty icon="book" title={staff.chooseCourse} hint={staff.chooseCourseHint} />
    {/if}
  </Page>
</CourseScope>
