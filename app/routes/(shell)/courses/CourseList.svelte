<script lang="ts" module>
  import { graphql, type ResultOf } from '$lib/api/index.ts';

  export const ListedCourse = graphql(`
    fragment ListedCourse on Course {
      id
      title
      createdAt
      viewerRole
      canTeach
      studentCount
      staff {
        name
        role
      }
    }
  `);
</script>

<script lang="ts">
  import { t as course } from '$lib/courses/courses.messages.ts';
  import { formatDate, formatList } from '$lib/i18n/index.ts';
  import Badge from '$lib/ui/Badge.svelte';
  import Button from '$lib/ui/Button.svelte';
  import { enter } from './enter.ts';
  import { t } from './list.messages.ts';

  let { list }: { list: readonly ResultOf<typeof ListedCourse>[] } = $props();
</script>

<ul class="plain">
  {#each list as { id, title, createdAt, viewerRole, studentCount, staff } (id)}
    <li class="spread">
      <div class="what">
        <span>
          <b>{title}</b>
          {#if viewerRole === 'ASSISTANT'}<Badge>{course.role(viewerRole)}</Badge>{/if}
        </span>
        <span class="small muted">
          {formatList(staff.filter(({ role }) => role === 'OWNER').map(({ name }) => name))} ·
          {course.students(studentCount)} ·
          <time datetime={createdAt}>{formatDate(createdAt, { dateStyle: 'medium' })}</time>
        </span>
      </div>
      <div class="row">
        <Button size="small" label={t.openWhich(title)} onclick={() => enter(id)}>{t.open}</Button>
        <Button
          size="small"
          variant="ghost"
          icon="edit"
          label="{course.settings}: {title}"
          href="/courses/{id}"
        />
      </div>
    </li>
  {/each}
</ul>

<style>
  li {
    padding-block: var(--space-3);
  }

  li + li {
    border-top: 1px solid var(--line);
  }

  .what {
    display: grid;
    flex: 1 1 12rem;
    overflow-wrap: anywhere;
  }

  time {
    white-space: nowrap;
  }

  .row {
    --gap: var(--space-1);
  }
</style>
