<script lang="ts">
  import { mutation, type ResultOf } from '$lib/api/index.ts';
  import { groupName } from '$lib/i18n/index.ts';
  import Dialog from '$lib/ui/overlays/Dialog.svelte';
  import Form from '$lib/ui/fields/Form.svelte';
  import Select from '$lib/ui/fields/Select.svelte';
  import { toast } from '$lib/ui/overlays/toasts.svelte.ts';
  import { untrack } from 'svelte';
  import { type Group, groupOptions } from '$lib/api/all-groups.ts';
  import { agreeTo, MembershipPreview, offerCards } from '../roles/role-changes.ts';
  import { MovePeople } from './documents.ts';
  import { t } from '../roster.messages.ts';

  interface Props {
    userIds: string[];
    groups: readonly Group[];
    shownGroupId?: string | null;
    onclose(): void;
    onmoved(): void;
  }

  let { userIds, groups, shownGroupId, onclose, onmoved }: Props = $props();
  const managed = $derived(groups.filter(({ canManage }) => canManage));
  // Leaving a class is what moving means; leaving a role has to be chosen.
  let from = $state(untrack(() => managed.find(({ id, role }) => id === shownGroupId && !role)?.id ?? ''));
  let to = $state('');
  const move = mutation(MovePeople, { inline: true });
  const preview = mutation(MembershipPreview, { inline: true });
  const deed = $derived(from && !to ? t.takeOut : to && !from ? t.add : t.move);
  const nameOf = (id: string) => groupName(managed.find((group) => group.id === id) ?? { name: '' });

  function report({ moved, added, removed }: ResultOf<typeof MovePeople>['usersRegroup']): string {
    const unchanged = userIds.length - moved - added - removed;
    const parts = [
      moved && t.movedTo(moved, nameOf(to)),
      added && t.addedTo(added, nameOf(to)),
      removed && t.takenOutOf(removed, nameOf(from)),
      unchanged && t.unchanged(unchanged),
    ];
    return parts.filter(Boolean).join(' ');
  }

  async function submit() {
    const asked = { userIds, joinGroupIds: to ? [to] : [], leaveGroupIds: from ? [from] : [] };
    const { changes } = (await preview.run(asked)) ?? {};
    if (!changes || !(await agreeTo(changes, deed))) return;
    const done = await move.run({ userIds, from: from || null, to: to || null });
    if (!done) return;
    toast(report(done.usersRegroup));
    onmoved();
    await offerCards(changes);
  }
</script>

<Dialog open title={t.selected(userIds.length)} {onclose}>
  <Form
    submit={deed}
    action={preview.pending || preview.error ? preview : move}
    disabled={from === to}
    onsubmit={submit}
  >
    <Select label={t.takeOutOf} options={groupOptions(managed, t.noGroup)} bind:value={from} />
    <Select label={t.putInto} options={groupOptions(managed, t.noGroup)} bind:value={to} />
  </Form>
</Dialog>
