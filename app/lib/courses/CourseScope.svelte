<!-- @component Puts staff pages into this tab's course, under the bar that names it. Others just get the page. -->
<script lang="ts">
  import { type Snippet, untrack } from 'svelte';
  import { connection, live, session } from '../api/index.ts';
  import Loading from '../ui/states/Loading.svelte';
  import Refused from '../ui/states/Refused.svelte';
  import CourseBar from './CourseBar.svelte';
  import { courses } from './current.svelte.ts';
  import { OwnCourses } from './documents.ts';

  let { bar = true, children }: { bar?: boolean; children: Snippet } = $props();
  const isStaff = $derived(session.has('TEACHER', 'ADMIN'));
  const own = live(OwnCourses, () => (isStaff ? {} : null));

  $effect(() => {
    void [own.data, connection.recoveries];
    if (isStaff) untrack(() => courses.refresh());
  });
</script>

<svelte:window onfocus={() => courses.lead()} />

{#if !isStaff}
  {@render children()}
{:else if courses.ready}
  {#if bar}<CourseBar />{/if}
  {#key courses.switches}{@render children()}{/key}
{:else if courses.error}
  <Refused error={courses.error} retry={() => courses.refresh()} />
{:else}
  <Loading />
{/if}
