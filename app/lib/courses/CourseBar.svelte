<script lang="ts">
  import { goto } from '$app/navigation';
  import { page } from '$app/state';
  import { session } from '../api/index.ts';
  import { sectionAt } from '../shell/nav.ts';
  import Badge from '../ui/Badge.svelte';
  import Button from '../ui/Button.svelte';
  import Icon from '../ui/Icon.svelte';
  import { announce } from '../ui/overlays/announcer.svelte.ts';
  import Menu, { type MenuItem } from '../ui/overlays/Menu.svelte';
  import Notice from '../ui/states/Notice.svelte';
  import { t } from './courses.messages.ts';
  import { courses, EVERYTHING } from './current.svelte.ts';
  import Outside from './Outside.svelte';
  import { distinctTitles } from './titles.ts';

  const course = $derived(courses.current);
  const name = $derived(course?.title ?? (courses.awaitsFirst ? t.noneYet : t.everything));
  /** The first page has the course's title as its heading. */
  const isNamed = $derived(!!course && page.url.pathname === '/teach');

  async function turnTo(choice: string) {
    // Filters and a person's page belong to the course that is being left.
    const { pathname, search } = page.url;
    const path = page.params.id ? (sectionAt(pathname)?.href ?? '/') : pathname;
    if (path !== pathname + search) await goto(path, { keepFocus: true });
    await courses.choose(choice);
    announce(t.courseIs(name));
  }

  const items = $derived<MenuItem[]>([
    ...distinctTitles(courses.taught, [t.everything, t.manage]).map(({ id, title }): MenuItem => ({
      label: title,
      icon: id === course?.id ? 'check' : 'book',
      onselect: () => turnTo(id),
    })),
    {
      label: t.everything,
      icon: course || courses.awaitsFirst ? 'globe' : 'check',
      onselect: () => turnTo(EVERYTHING),
    },
    { label: t.manage, icon: 'more', onselect: () => goto('/courses') },
  ]);
</script>

<div class="stack no-print">
  <div class="bar">
    <div class="row">
      <Menu
        {items}
        size="small"
        icon={course || courses.awaitsFirst ? 'book' : 'globe'}
        label={isNamed ? undefined : t.courseIs(name)}
      >
        <bdi>{isNamed ? t.yourCourses : name}</bdi><span class="caret"><Icon name="right" /></span>
      </Menu>
      {#if course?.viewerRole === 'ASSISTANT'}<Badge>{t.role('ASSISTANT')}</Badge>{/if}
      {#if course && !course.viewerRole}<Badge tone="warning" icon="shield">{t.asAdmin}</Badge>{/if}
    </div>
    {#if course}
      <Button size="small" variant="ghost" icon="edit" label={t.settings} href="/courses/{course.id}">
        <span class="wide">{t.settings}</span>
      </Button>
    {/if}
  </div>
  {#if course?.archived}
    <Notice tone="warning" icon="lock">{t.archivedNotice}</Notice>
  {:else if course}
    {#if course.viewerRole === 'OWNER'}<Outside onshow={() => turnTo(EVERYTHING)} />{/if}
  {:else if !courses.awaitsFirst && session.has('TEACHER')}
    <p class="small muted">{t.everythingHint}</p>
  {/if}
</div>

<style>
  .stack {
    --gap: var(--space-2);
    margin-bottom: var(--space-4);
  }

  .bar {
    display: flex;
    gap: var(--space-2);
    align-items: start;
    justify-content: space-between;
  }

  .row {
    --gap: var(--space-2);
  }

  bdi {
    min-width: 0;
    text-align: start;
    overflow-wrap: anywhere;
  }

  .caret {
    display: flex;
    color: var(--muted);
    transform: rotate(90deg);
  }

  @media (width < 44rem) {
    .wide {
      display: none;
    }
  }
</style>
