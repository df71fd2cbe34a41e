<script lang="ts">
  import { graphql, mutation, session } from '$lib/api/index.ts';
  import { t } from '$lib/lessons/join.messages.ts';
  import Button from '$lib/ui/Button.svelte';
  import Form from '$lib/ui/fields/Form.svelte';
  import Notice from '$lib/ui/states/Notice.svelte';
  import TextField from '$lib/ui/fields/TextField.svelte';
  import { onMount } from 'svelte';
  import { type Door, goIn } from '../door.ts';

  let { code, door }: { code: string; door: Door } = $props();

  const join = mutation(
    graphql(`
      mutation Join($code: String!, $name: String) {
        lessonJoin(code: $code, name: $name) {
          lesson {
            id
          }
        }
      }
    `),
    { inline: true },
  );
  let name = $state('');
  // A guest of an earlier lesson has no username, and is asked for a name like anyone new.
  const member = $derived(session.user?.username ? session.user : null);
  const back = $derived(`?next=${encodeURIComponent(`/join/${code}`)}`);

  async function submit() {
    const joined = await join.run({ code, name: member ? null : name });
    if (joined) await goIn(joined.lessonJoin.lesson.id);
  }

  async function signOut() {
    await session.signOut();
    join.reset();
  }

  onMount(() => {
    const joinedId = door.lessonId ?? door.removedFromId;
    if (joinedId) goIn(joinedId);
    else if (session.has('STUDENT')) submit();
  });
</script>

<p class="muted">{t.taughtBy(door.teacherName)}</p>

{#if member}
  <Form submit={t.joinAs(member.name)} action={join} onsubmit={submit}>
    <Button variant="ghost" onclick={signOut}>{t.signOut(member.name)}</Button>
  </Form>
{:else}
  {#if door.allowGuests}
    <Form submit={t.join} action={join} onsubmit={submit}>
      <TextField
        label={t.yourName}
        hint={t.nameHint}
        autocomplete="name"
        enterkeyhint="go"
        maxlength={60}
        required
        bind:value={name}
      />
    </Form>
    <p class="small muted">{t.haveAccount}</p>
  {:else}
    <Notice>{t.signInFirst}</Notice>
  {/if}
  {#if session.user}
    <Button onclick={signOut}>{t.signOut(session.user.name)}</Button>
  {:else}
    <Button icon="key" href="/card{back}">{t.withCard}</Button>
    <Button icon="person" href="/sign-in{back}">{t.withPassword}</Button>
  {/if}
{/if}
