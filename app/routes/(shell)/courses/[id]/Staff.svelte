<script lang="ts">
  import { goto } from '$app/navigation';
  import { mutation, session } from '$lib/api/index.ts';
  import { t as texts } from '$lib/courses/courses.messages.ts';
  import { courses, EVERYTHING } from '$lib/courses/current.svelte.ts';
  import PersonPicker, { type Picked } from '$lib/games/starting/PersonPicker.svelte';
  import { common } from '$lib/i18n/index.ts';
  import Badge from '$lib/ui/Badge.svelte';
  import Button from '$lib/ui/Button.svelte';
  import { confirm, type Question } from '$lib/ui/overlays/confirm.svelte.ts';
  import Menu, { type MenuItem } from '$lib/ui/overlays/Menu.svelte';
  import { toast } from '$lib/ui/overlays/toasts.svelte.ts';
  import Panel from '$lib/ui/Panel.svelte';
  import { AddAssistant, AddOwner, HandOver, type PanelProps, RemoveStaff } from './documents.ts';
  import { t } from './settings.messages.ts';

  type Member = PanelProps['course']['staff'][number];

  let { course, onchange }: PanelProps = $props();
  let picked = $state<Picked>();
  const mayChange = $derived(course.canManage && (!course.archived || session.has('ADMIN')));
  const owners = $derived(course.staff.filter(({ role }) => role === 'OWNER'));
  const changes = {
    assistant: mutation(AddAssistant),
    owner: mutation(AddOwner),
    remove: mutation(RemoveStaff),
    handOver: mutation(HandOver),
  };

  async function change(how: keyof typeof changes, userId: string, done: string, question?: Question) {
    if (question && !(await confirm(question))) return;
    const leaves = how === 'handOver' || (how === 'remove' && userId === session.user?.id);
    if (await changes[how].run({ courseId: course.id, userId })) {
      picked = undefined;
      toast(done);
      if (leaves) return goto('/courses').then(() => courses.refresh());
    }
    await onchange();
  }

  const makeOwner = (id: string, name: string) =>
    change('owner', id, t.isOwner(name), {
      title: t.makeOwnerWho(name),
      body: t.ownerBody,
      action: t.makeOwner,
    });

  function itemsFor({ id, name, role }: Member): MenuItem[] {
    const isSelf = id === session.user?.id;
    const isNeeded = role === 'OWNER' && owners.length === 1;
    const handOver = {
      title: t.handOverTo(name),
      body: course.viewerRole === 'OWNER' ? t.handOverBody : t.replaceOwnersBody,
      action: t.handOver,
      danger: true,
    };
    const stepDown = { title: t.stepDown, body: t.roles, action: t.makeAssistant };
    const removal = isSelf
      ? { title: t.leaveWhich(course.title), body: t.leaveBody, action: t.leave, danger: true }
      : { title: t.removeWho(name), body: t.removeBody, action: t.remove, danger: true };
    const items: (MenuItem | false)[] = [
      mayChange &&
        role !== 'OWNER' && { label: t.makeOwner, icon: 'key', onselect: () => makeOwner(id, name) },
      mayChange &&
        role === 'OWNER' &&
        !isNeeded && {
          label: t.makeAssistant,
          icon: 'person',
          onselect: () => change('assistant', id, t.isAssistant(name), isSelf ? stepDown : undefined),
        },
      mayChange &&
        !isSelf &&
        !isNeeded && {
          label: t.handOver,
          icon: 'right',
          onselect: () => change('handOver', id, t.isOwner(name), handOver),
        },
      (mayChange || isSelf) &&
        !isNeeded && {
          label: removal.action,
          icon: 'leave',
          danger: true,
          onselect: () => change('remove', id, t.removed(name), removal),
        },
    ];
    return items.filter((item) => !!item);
  }

  async function addAccount() {
    await courses.choose(EVERYTHING);
    await goto('/roster?group=teachers');
  }
</script>

<Panel title={t.staff}>
  <p class="small muted">{t.roles}</p>
  <ul class="plain">
    {#each course.staff as member (member.id)}
      {const items = $derived(itemsFor(member))}
      <li>
        <span class="who">
          <bdi><b>{member.name}</b></bdi>
          {#if member.id === session.user?.id}<span class="small muted">{common.you}</span>{/if}
        </span>
        <Badge tone={member.role === 'OWNER' ? 'accent' : 'neutral'}>{texts.role(member.role)}</Badge>
        {#if items.length > 0}
          <Menu size="small" variant="ghost" icon="more" label={t.actionsFor(member.name)} {items} />
        {/if}
      </li>
    {/each}
  </ul>
  {#if mayChange}
    <PersonPicker
      label={t.colleague}
      role="TEACHER"
      except={course.staff.map(({ id }) => id)}
      bind:selected={picked}
    />
    <div class="row">
      <Button
        icon="plus"
        disabled={!picked}
        busy={changes.assistant.pending}
        onclick={() => picked && change('assistant', picked.value, t.isAssistant(picked.label))}
      >
        {t.addAssistant}
      </Button>
      <Button
        icon="key"
        disabled={!picked}
        busy={changes.owner.pending}
        onclick={() => picked && makeOwner(picked.value, picked.label)}
      >
        {t.addOwner}
      </Button>
    </div>
    <div class="spread">
      <p class="small muted">{t.needsAccount}</p>
      {#if session.has('ADMIN')}<Button size="small" icon="people" onclick={addAccount}>
          {t.accounts}
        </Button>{/if}
    </div>
  {/if}
</Panel>

<style>
  li {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    min-height: 3.25rem;
    border-bottom: 1px solid var(--line);
  }

  .who {
    flex: 1;
    min-width: 0;
    overflow-wrap: anywhere;
  }
</style>
