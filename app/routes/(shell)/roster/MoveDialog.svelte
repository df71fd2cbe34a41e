<script lang="ts">
  import { mutation } from '$lib/api/index.ts';
  import Dialog from '$lib/ui/overlays/Dialog.svelte';
  import Form from '$lib/ui/fields/Form.svelte';
  import Select from '$lib/ui/fields/Select.svelte';
  import { toast } from '$lib/ui/overlays/toasts.svelte.ts';
  import { untrack } from 'svelte';
  import { type Group, groupOptions } from '$lib/api/all-groups.ts';
  import { MovePeople } from './people.ts';
  import { t } from './roster.messages.ts';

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

  async function submit() {
    const done = await move.run({ userIds, from: from || null, to: to || null });
    if (!done) return;
    toast(t.moved(done.usersMove));
    onmoved();
  }
</script>

<Dialog open title={t.selected(userIds.length)} {onclose}>
  <Form submit={t.move} action={move} disabled={from === to} onsubmit={submit}>
    <Select label={t.takeOutOf} options={groupOptions(managed, t.noGroup)} bind:value={from} />
    <Select label={t.putInto} options={groupOptions(managed, t.noGroup)} bind:value={to} />
  </Form>
</Dialog>
