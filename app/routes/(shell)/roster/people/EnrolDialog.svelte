<!-- @component Enrols people who are on the roster already in one of the viewer's courses. -->
<script lang="ts">
  import { graphql, mutation } from '$lib/api/index.ts';
  import { courses } from '$lib/courses/current.svelte.ts';
  import { distinctTitles } from '$lib/courses/titles.ts';
  import Form from '$lib/ui/fields/Form.svelte';
  import Select from '$lib/ui/fields/Select.svelte';
  import Dialog from '$lib/ui/overlays/Dialog.svelte';
  import { toast } from '$lib/ui/overlays/toasts.svelte.ts';
  import { t as roster } from '../roster.messages.ts';
  import { t } from './enrolment.messages.ts';

  let { userIds, onclose, ondone }: { userIds: string[]; onclose(): void; ondone(): void } = $props();
  const enrol = mutation(
    graphql(`
      mutation EnrolPeople($courseId: ID!, $userIds: [ID!]!) {
        courseEnrol(courseId: $courseId, userIds: $userIds)
      }
    `),
    { inline: true },
  );
  const options = distinctTitles(courses.owned, []).map(({ id, title }) => ({ value: id, label: title }));
  let courseId = $state(options[0]?.value ?? '');

  async function submit() {
    const done = await enrol.run({ courseId, userIds });
    if (!done) return;
    toast(done.courseEnrol > 0 ? t.enrolled(done.courseEnrol) : roster.unchanged(userIds.length));
    ondone();
  }
</script>

<Dialog open title={roster.selected(userIds.length)} {onclose}>
  <Form submit={t.enrol} action={enrol} onsubmit={submit}>
    <Select label={t.course} hint={t.enrolHint} {options} bind:value={courseId} />
  </Form>
</Dialog>
