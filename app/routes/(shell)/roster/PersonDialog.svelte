<!-- @component Adds a person, or edits the one given. -->
<script lang="ts">
  import { graphql, mutation } from '$lib/api/index.ts';
  import { common, groupName } from '$lib/i18n/index.ts';
  import Checkbox from '$lib/ui/fields/Checkbox.svelte';
  import Dialog from '$lib/ui/overlays/Dialog.svelte';
  import Form from '$lib/ui/fields/Form.svelte';
  import TextField from '$lib/ui/fields/TextField.svelte';
  import { toast } from '$lib/ui/overlays/toasts.svelte.ts';
  import { untrack } from 'svelte';
  import { SvelteSet } from 'svelte/reactivity';
  import { type Group, STUDENTS_ID } from '$lib/api/all-groups.ts';
  import type { Listed } from './people.ts';
  import { t } from './roster.messages.ts';

  interface Props {
    person?: Listed;
    groups: readonly Group[];
    /** A new person starts in the group that the list is showing. */
    shownGroupId: string;
    onclose(): void;
  }

  const Create = graphql(`
    mutation CreatePerson($input: UserCreateInput!) {
      userCreate(input: $input) {
        id
      }
    }
  `);
  const Update = graphql(`
    mutation UpdatePerson($id: ID!, $input: UserUpdateInput!) {
      userUpdate(id: $id, input: $input) {
        id
      }
    }
  `);

  let { person, groups, shownGroupId, onclose }: Props = $props();
  const before = untrack(() => person);
  let open = $state(true);
  let name = $state(before?.name ?? '');
  let username = $state(before?.username ?? '');
  let password = $state('');
  const chosen = new SvelteSet(before?.groups.map(({ id }) => id) ?? untrack(firstGroups));
  const create = mutation(Create, { inline: true });
  const update = mutation(Update, { inline: true });

  function firstGroups() {
    const shown = groups.find(({ id, canManage }) => canManage && id === shownGroupId);
    return shown?.role ? [shown.id] : [STUDENTS_ID, shown?.id ?? []].flat();
  }

  async function save() {
    const input = { name, username, groupIds: [...chosen] };
    const done = before
      ? await update.run({ id: before.id, input })
      : await create.run({ input: { ...input, password: password || null } });
    if (!done) return;
    toast(before ? t.saved : t.added(name));
    open = false;
  }
</script>

<Dialog bind:open title={before ? t.edit : t.addPerson} {onclose}>
  <Form submit={common.save} action={before ? update : create} onsubmit={save}>
    <TextField label={t.name} required autocomplete="off" bind:value={name} />
    <TextField
      label={t.username}
      required
      autocomplete="off"
      autocapitalize="none"
      spellcheck={false}
      bind:value={username}
    />
    {#if !before}
      <TextField
        label={t.password}
        hint={t.passwordHint}
        autocomplete="off"
        minlength={8}
        bind:value={password}
      />
    {/if}
    <fieldset>
      <legend><b>{t.groups}</b></legend>
      <div>
        {#each groups.filter(({ canManage }) => canManage) as group (group.id)}
          <Checkbox
            label={groupName(group)}
            bind:checked={() => chosen.has(group.id), (on) => chosen[on ? 'add' : 'delete'](group.id)}
          />
        {/each}
      </div>
    </fieldset>
  </Form>
</Dialog>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(11rem, 1fr));
    max-height: 12rem;
    padding: var(--space-1);
    overflow-y: auto;
  }
</style>
