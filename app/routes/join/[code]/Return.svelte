<!-- @component A pass works once, so it waits for a press: a link preview must not use it up. -->
<script lang="ts">
  import { graphql, mutation } from '$lib/api/index.ts';
  import { t } from '$lib/lessons/join.messages.ts';
  import Form from '$lib/ui/fields/Form.svelte';
  import { goIn } from '../door.ts';

  let { pass }: { pass: string } = $props();
  const comeBack = mutation(
    graphql(`
      mutation Return($pass: String!) {
        lessonReturn(pass: $pass) {
          lesson {
            id
          }
        }
      }
    `),
    { inline: true },
  );

  async function submit() {
    const joined = await comeBack.run({ pass });
    if (joined) await goIn(joined.lessonReturn.lesson.id);
  }
</script>

<Form submit={t.usePass} action={comeBack} onsubmit={submit}><p>{t.passHint}</p></Form>
