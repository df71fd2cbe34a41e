<!-- @component Says that the lesson is a rehearsal, and leads to a student's side of it and out of it. -->
<script lang="ts">
  import { goto } from '$app/navigation';
  import { graphql, mutation } from '$lib/api/index.ts';
  import { showAsTestStudent } from '$lib/api/test-student.ts';
  import type { Lesson } from '$lib/lessons/documents.ts';
  import { t as rounds } from '$lib/lessons/rounds/rounds.messages.ts';
  import Button from '$lib/ui/Button.svelte';
  import { confirm } from '$lib/ui/overlays/confirm.svelte.ts';
  import Notice from '$lib/ui/states/Notice.svelte';
  import { datedTitle } from '../../lessons.messages.ts';
  import { t } from './rehearsal.messages.ts';

  let { lesson }: { lesson: Lesson } = $props();
  const trying = mutation(
    graphql(`
      mutation TryAsStudent($lessonId: ID!, $name: String) {
        token: lessonTryAsStudent(lessonId: $lessonId, name: $name)
      }
    `),
  );
  const ending = mutation(
    graphql(`
      mutation EndRehearsal($lessonId: ID!, $title: String) {
        real: lessonEndRehearsal(lessonId: $lessonId, title: $title) {
          id
        }
      }
    `),
  );

  async function tryAsStudent() {
    const lessonId = lesson.id;
    // Browsers open a window only in direct answer to a click. Where they refuse, this tab has to do.
    const phone = window.open('', '_blank', 'popup,width=390,height=780');
    const answer = await trying.run({ lessonId, name: t.testStudent });
    if (answer) showAsTestStudent(phone ?? window, `/lesson/${lessonId}`, answer.token);
    else phone?.close();
  }

  async function end() {
    const lessonId = lesson.id;
    const title = lesson.title === rounds.rehearsal ? datedTitle() : null;
    const body = lesson.latestRound ? t.endPlayed : t.endUnplayed;
    if (!(await confirm({ title: t.endTitle, body, action: t.end }))) return;
    const answer = await ending.run({ lessonId, title });
    if (answer && answer.real.id !== lessonId) await goto(`/lessons/${answer.real.id}`);
  }
</script>

<Notice tone="warning" icon="bot">
  <div class="spread">
    <b>{t.note}</b>
    {#if !lesson.closedAt}
      <div class="row" style:--gap="var(--space-2)">
        <Button size="small" icon="phone" busy={trying.pending} onclick={tryAsStudent}>{t.tryIt}</Button>
        <Button size="small" busy={ending.pending} onclick={end}>{t.end}</Button>
      </div>
    {/if}
  </div>
</Notice>
