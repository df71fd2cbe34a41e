<!-- @component Sign-ins or API tokens, each with the button that ends it. -->
<script lang="ts">
  import { mutation } from '$lib/api/index.ts';
  import { formatDate } from '$lib/i18n/index.ts';
  import { t as oidc } from '$lib/shell/account/oidc.messages.ts';
  import Badge from '$lib/ui/Badge.svelte';
  import Button from '$lib/ui/Button.svelte';
  import { confirm } from '$lib/ui/overlays/confirm.svelte.ts';
  import { deviceName } from './device.ts';
  import { t } from './sessions.messages.ts';
  import { Revoke, type Session } from './sessions.ts';

  interface Props {
    sessions: readonly Session[];
    courses?: readonly { id: string; title: string }[];
    onchange(): unknown;
  }

  let { sessions, courses = [], onchange }: Props = $props();
  const revoke = mutation(Revoke);

  async function end({ id, name }: Session) {
    if (
      name &&
      !(await confirm({ title: t.revokeWhich(name), body: t.revokeBody, action: t.revoke, danger: true }))
    )
      return;
    await revoke.run({ id });
    onchange();
  }
</script>

<ul class="plain">
  {#each sessions as session (session.id)}
    <li>
      <div id="session-{session.id}">
        <p class="row">
          <b>{session.name ?? (session.device ? deviceName(session.device) : t.program)}</b>
          {#if session.byCard}<Badge icon="key">{t.byCard}</Badge>{/if}
          {#if session.byOidc}<Badge icon="shield">{oidc.byOidc}</Badge>{/if}
          {#if session.scoreboardLessonId}<Badge icon="trophy">{t.scoreboard}</Badge>
          {:else if session.name}<Badge>{session.readOnly ? t.readOnly : t.full}</Badge>{/if}
        </p>
        {#if session.courseId}
          {const course = $derived(courses.find(({ id }) => id === session.courseId))}
          <p class="small">{course ? t.only(course.title) : t.oneCourse}</p>
        {/if}
        <p class="small muted">
          {t.span(formatDate(session.createdAt), formatDate(session.expiresAt, { dateStyle: 'medium' }))}
        </p>
      </div>
      {#if session.current}
        <Badge tone="accent">{t.thisDevice}</Badge>
      {:else}
        <Button size="small" aria-describedby="session-{session.id}" onclick={() => end(session)}>
          {session.name ? t.revoke : t.end}
        </Button>
      {/if}
    </li>
  {/each}
</ul>

<style>
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: var(--space-3);
    align-items: center;
    padding-block: var(--space-2);
    border-top: 1px solid var(--line);
  }

  .row {
    --gap: 0 var(--space-2);
    overflow-wrap: anywhere;
  }
</style>
