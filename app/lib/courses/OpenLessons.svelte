<!-- @component The lessons of a student's courses that are open now, each one tap away. -->
<script lang="ts">
  import { graphql, live, session } from '../api/index.ts';
  import Button from '../ui/Button.svelte';
  import { announce } from '../ui/overlays/announcer.svelte.ts';
  import { t } from './student.messages.ts';

  const feed = live(
    graphql(`
      subscription MyOpenLessons {
        myOpenLessons {
          id
          title
          code
          teacherName
          joined
        }
      }
    `),
    () => (session.has('STUDENT') ? {} : null),
  );
  const lessons = $derived(feed.data?.myOpenLessons ?? []);
  const toJoin = $derived(lessons.find(({ joined }) => !joined)?.title);

  $effect(() => {
    if (toJoin) announce(t.opened(toJoin));
  });
</script>

{#each lessons as { id, title, code, teacherName, joined } (id)}
  {const deed = $derived(joined ? t.goBack : t.join)}
  <div class="spread felt">
    <div class="what">
      <span class="small muted">{t.openNow} · <bdi>{teacherName}</bdi></span>
      <h2>{title}</h2>
    </div>
    <Button
      variant="primary"
      icon="play"
      label="{deed}: {title}"
      href={joined ? `/lesson/${id}` : `/join/${code}`}
    >
      {deed}
    </Button>
  </div>
{/each}

<style>
  .felt {
    padding: var(--space-4);
    border-radius: var(--radius-l);
    background: var(--felt-deep);
  }

  .what {
    flex: 1 1 10rem;
    min-width: 0;
    overflow-wrap: anywhere;
  }
</style>
