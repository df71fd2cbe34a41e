<script lang="ts">
  import { graphql, live, query } from '$lib/api/index.ts';
  import { OwnCourses } from '$lib/courses/documents.ts';
  import { t } from '$lib/courses/student.messages.ts';
  import { formatList } from '$lib/i18n/index.ts';
  import Panel from '$lib/ui/Panel.svelte';

  const own = live(OwnCourses);
  const mine = query(
    graphql(`
      query StudiedCourses {
        myCourses {
          id
          title
          viewerRole
          staff {
            name
          }
          sections {
            name
          }
        }
      }
    `),
    () => (own.data?.me.courses.length ? own.data : null),
  );
  const studied = $derived(mine.data?.myCourses.filter(({ viewerRole }) => viewerRole === 'STUDENT') ?? []);
</script>

{#if studied.length > 0}
  <Panel title={t.yourCourses}>
    <ul class="plain stack">
      {#each studied as { id, title, staff, sections } (id)}
        <li>
          <b>{title}</b>
          <span class="small muted">
            {[...sections.map(({ name }) => name), formatList(staff.map(({ name }) => name))].join(' · ')}
          </span>
        </li>
      {/each}
    </ul>
    <p class="small muted">{t.noCode}</p>
  </Panel>
{/if}

<style>
  li {
    display: grid;
    overflow-wrap: anywhere;
  }
</style>
