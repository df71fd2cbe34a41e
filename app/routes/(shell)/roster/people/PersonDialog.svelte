<!-- @component Adds a person, or edits the one given. -->
<script lang="ts">
  import { mutation } from '$lib/api/index.ts';
  import { t as courseTexts } from '$lib/courses/courses.messages.ts';
  import { courses } from '$lib/courses/current.svelte.ts';
  import { common, groupName } from '$lib/i18n/index.ts';
  import Checkbox from '$lib/ui/fields/Checkbox.svelte';
  import Dialog from '$lib/ui/overlays/Dialog.svelte';
  import Form from '$lib/ui/fields/Form.svelte';
  import TextField from '$lib/ui/fields/TextField.svelte';
  import { toast } from '$lib/ui/overlays/toasts.svelte.ts';
  import { untrack } from 'svelte';
  import { SvelteSet } from 'svelte/reactivity';
  import { type Group, STUDENTS_ID } from '$lib/api/all-groups.ts';
  import { agreeTo, MembershipPreview, offerCards } from '../roles/role-changes.ts';
  import { CreatePerson, type Listed, UpdatePerson } from './documents.ts';
  import { t } from '../roster.messages.ts';

  interface Props {
    person?: Listed;
    groups: readonly Group[];
    /** A new person starts in the group that the list is showing. */
    shownGroupId: string;
    onclose(): void;
  }

  const DETAILS = ['name', 'username', 'idNumber', 'email'] as const;

  let { person, groups, shownGroupId, onclose }: Props = $props();
  const before = untrack(() => person);
  let open = $state(true);
  const details = $state({
    name: before?.name ?? '',
    username: before?.username ?? '',
    idNumber: before?.idNumber ?? '',
    email: before?.email ?? '',
  });
  let password = $state('');
  const chosen = new SvelteSet(before?.groups.map(({ id }) => id) ?? untrack(firstGroups));
  const create = mutation(CreatePerson, { inline: true });
  const update = mutation(UpdatePerson, { inline: true });
  const preview = mutation(MembershipPreview, { inline: true });
  const saving = $derived(preview.pending || preview.error ? preview : update);
  const offered = $derived(groups.filter(({ canManage }) => canManage));

  function firstGroups() {
    const shown = groups.find(({ id, canManage }) => canManage && id === shownGroupId);
    return shown?.role ? [shown.id] : [STUDENTS_ID, shown?.id ?? []].flat();
  }

  async function add() {
    // Staff, and people for a group from outside any course, do not call for a first course.
    const isPlainStudent = chosen.size === 1 && chosen.has(STUDENTS_ID);
    const courseId = isPlainStudent ? await courses.idForNew() : courses.id;
    if (courseId === undefined) return;
    const input = { ...details, courseId, groupIds: [...chosen], password: password || null };
    if (!(await create.run({ input }))) return;
    toast(password ? t.added(details.name) : t.addedWithoutCard(details.name));
    open = false;
  }

  /** Sends only what was changed here, so that a colleague's changes stay. */
  async function save({ id, groups: held }: Listed) {
    const groupChanges = {
      joinGroupIds: [...chosen].filter((groupId) => !held.some((group) => group.id === groupId)),
      leaveGroupIds: held.map((group) => group.id).filter((groupId) => !chosen.has(groupId)),
    };
    const edited = DETAILS.filter((key) => details[key] !== (before?.[key] ?? ''));
    const input = { ...Object.fromEntries(edited.map((key) => [key, details[key]])), ...groupChanges };
    const { changes } = (await preview.run({ userIds: [id], ...groupChanges })) ?? {};
    if (!changes || !(await agreeTo(changes, common.save)) || !(await update.run({ id, input }))) return;
    if (changes.signInVoidedIds.length === 0) toast(t.saved);
    open = false;
    await offerCards(changes);
  }
</script>

<Dialog bind:open title={before ? t.edit : t.addPerson} {onclose}>
  <Form
    submit={common.save}
    action={before ? saving : create}
    onsubmit={() => (before ? save(before) : add())}
  >
    <TextField label={t.name} required autocomplete="off" bind:value={details.name} />
    <TextField
      label={t.username}
      required
      autocomplete="off"
      autocapitalize="none"
      spellcheck={false}
      bind:value={details.username}
    />
    <div class="pair">
      <TextField label={t.idNumber} autocomplete="off" spellcheck={false} bind:value={details.idNumber} />
      <TextField
        label={t.email}
        inputmode="email"
        autocomplete="off"
        autocapitalize="none"
        spellcheck={false}
        bind:value={details.email}
      />
    </div>
    {#if !before}
      <TextField
        label={t.password}
        hint={t.passwordHint}
        autocomplete="off"
        minlength={8}
        bind:value={password}
      />
    {/if}
    <fieldset hidden={offered.length === 0}>
      <legend><b>{courses.id ? courseTexts.sections : t.groups}</b></legend>
      <div class="groups">
        {#each offered as group (group.id)}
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
  .pair {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(11rem, 1fr));
    gap: var(--space-3);
  }

  .groups {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(11rem, 1fr));
    max-height: 12rem;
    padding: var(--space-1);
    overflow-y: auto;
  }
</style>
