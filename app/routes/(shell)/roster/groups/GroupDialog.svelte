<!-- @component Makes a group, or edits the one given. -->
<script lang="ts">
  import { graphql, mutation, type Role, session } from '$lib/api/index.ts';
  import { courses } from '$lib/courses/current.svelte.ts';
  import { common, roleNames } from '$lib/i18n/index.ts';
  import Dialog from '$lib/ui/overlays/Dialog.svelte';
  import Form from '$lib/ui/fields/Form.svelte';
  import Select from '$lib/ui/fields/Select.svelte';
  import TextField from '$lib/ui/fields/TextField.svelte';
  import { toast } from '$lib/ui/overlays/toasts.svelte.ts';
  import { untrack } from 'svelte';
  import type { Group } from '$lib/api/all-groups.ts';
  import { agreeTo, GroupRolePreview, NO_CHANGES, offerCards } from '../roles/role-changes.ts';
  import { t as roster } from '../roster.messages.ts';
  import { t } from './groups.messages.ts';

  const Create = graphql(`
    mutation CreateGroup($name: String!, $role: Role, $courseId: ID) {
      groupCreate(name: $name, role: $role, courseId: $courseId) {
        id
      }
    }
  `);
  const Update = graphql(`
    mutation UpdateGroup($id: ID!, $name: String, $role: Role) {
      groupUpdate(id: $id, name: $name, role: $role) {
        id
      }
    }
  `);

  let { group, onclose }: { group?: Group; onclose(): void } = $props();
  const before = untrack(() => group);
  const isSection = !!(before ? before.courseId : courses.id);
  let open = $state(true);
  let name = $state(before?.name ?? '');
  let role = $state<Role | null>(before?.role ?? null);
  const roles: Role[] = session.has('ADMIN') ? ['STUDENT', 'TEACHER', 'DEALER', 'ADMIN'] : ['STUDENT'];
  const create = mutation(Create, { inline: true });
  const update = mutation(Update, { inline: true });
  const preview = mutation(GroupRolePreview, { inline: true });
  const saving = $derived(preview.pending || preview.error ? preview : update);

  async function add() {
    // A section grants no role.
    const courseId = role ? null : await courses.idForNew();
    if (courseId === undefined || !(await create.run({ name, role, courseId }))) return;
    toast(roster.added(name));
    open = false;
  }

  /** Sends only what was changed here, so that a colleague's changes stay. */
  async function save({ id, ...old }: Group) {
    const edits = { ...(name !== old.name && { name }), ...(role !== old.role && { role }) };
    const { changes } = (role === old.role ? NO_CHANGES : await preview.run({ id, role })) ?? {};
    if (!changes || !(await agreeTo(changes, common.save)) || !(await update.run({ id, ...edits }))) return;
    if (changes.signInVoidedIds.length === 0) toast(roster.saved);
    open = false;
    await offerCards(changes);
  }
</script>

<Dialog bind:open title={before ? roster.edit : isSection ? t.addSection : t.add} {onclose}>
  <Form
    submit={common.save}
    action={before ? saving : create}
    onsubmit={() => (before ? save(before) : add())}
  >
    <TextField label={t.name} required autocomplete="off" bind:value={name} />
    {#if !isSection}<Select
        label={t.role}
        hint={role && role !== 'STUDENT' ? t.staffHint : t.roleHint}
        options={[
          { value: null, label: t.noRole },
          ...roles.map((value) => ({ value, label: roleNames[value] })),
        ]}
        bind:value={role}
      />{/if}
  </Form>
</Dialog>
