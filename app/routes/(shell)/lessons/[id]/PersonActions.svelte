<script lang="ts">
  import { mutation } from '$lib/api/index.ts';
  import type { Lesson } from '$lib/lessons/documents.ts';
  import JoinCode from '$lib/lessons/JoinCode.svelte';
  import Button from '$lib/ui/Button.svelte';
  import { confirm } from '$lib/ui/overlays/confirm.svelte.ts';
  import TextField from '$lib/ui/fields/TextField.svelte';
  import Credit from './Credit.svelte';
  import { IssuePass, Readmit, Remove, Rename, SetStandIn } from './participant-mutations.ts';
  import { t } from './people.messages.ts';
  import type { Person } from './people.ts';

  interface Props {
    lesson: Lesson;
    person: Person;
    origin: string;
    ondone: () => void;
  }

  let { lesson, person, origin, ondone }: Props = $props();
  const rename = mutation(Rename, { inline: true });
  const [remove, readmit] = [mutation(Remove), mutation(Readmit)];
  const [standIn, issue] = [mutation(SetStandIn), mutation(IssuePass)];
  const who = $derived({ lessonId: lesson.id, userId: person.id });
  // svelte-ignore state_referenced_locally (a frame must not overwrite what is being typed)
  let name = $state(person.name);
  let pass = $state<string>();

  const closeAfter = async (work: Promise<unknown>) => (await work) && ondone();

  function submitName(event: SubmitEvent) {
    event.preventDefault();
    closeAfter(rename.run({ ...who, name }));
  }

  async function removeAfterAsking() {
    const question = {
      title: t.removeTitle(person.name),
      body: t.removeBody,
      action: t.remove,
      danger: true,
    };
    if (await confirm(question)) await closeAfter(remove.run(who));
  }
</script>

{#if pass}
  <JoinCode {origin} code={pass} />
  <p class="small muted">{t.passHint}</p>
{:else if person.activity === 'REMOVED'}
  <Button variant="primary" busy={readmit.pending} onclick={() => closeAfter(readmit.run(who))}>
    {t.readmit}
  </Button>
{:else}
  {#if !lesson.closedAt && person.kind !== 'SIMULATED'}
    <Button
      icon="bot"
      busy={standIn.pending}
      onclick={() => closeAfter(standIn.run({ ...who, on: !person.standIn }))}
    >
      {person.standIn ? t.giveBack : t.standIn}
    </Button>
  {/if}
  {#if !lesson.closedAt && person.kind === 'GUEST'}
    <Button
      icon="phone"
      busy={issue.pending}
      onclick={async () => (pass = (await issue.run(who))?.participantIssuePass)}
    >
      {t.otherPhone}
    </Button>
  {/if}
  <form onsubmit={submitName}>
    <TextField label={t.name} error={rename.error?.text} maxlength={60} required bind:value={name} />
    <Button type="submit" busy={rename.pending}>{t.rename}</Button>
  </form>
  {#if person.kind === 'GUEST'}<Credit lessonId={lesson.id} guest={person} />{/if}
  <Button variant="ghost" icon="leave" busy={remove.pending} onclick={removeAfterAsking}>{t.remove}</Button>
{/if}

<style>
  form {
    display: grid;
    gap: var(--space-2);
    align-items: end;

    @media (width >= 28rem) {
      grid-template-columns: minmax(0, 1fr) auto;
    }
  }
</style>
