<script lang="ts">
  import { goto } from '$app/navigation';
  import { session } from '$lib/api/index.ts';
  import { courses } from '$lib/courses/current.svelte.ts';
  import { t as oidc } from '$lib/shell/account/oidc.messages.ts';
  import Button from '$lib/ui/Button.svelte';
  import { confirm } from '$lib/ui/overlays/confirm.svelte.ts';
  import Menu, { type MenuItem } from '$lib/ui/overlays/Menu.svelte';
  import { erase, setActive, unenrol, unlink } from './actions.ts';
  import { t as cardTexts } from '../cards/cards.messages.ts';
  import { type Card, issueCards } from '../cards/issued.svelte.ts';
  import { t as enrolment } from './enrolment.messages.ts';
  import PasswordDialog from './PasswordDialog.svelte';
  import type { Listed } from './documents.ts';
  import { t } from '../roster.messages.ts';
  import WideOnly from './WideOnly.svelte';

  interface Props {
    person: Listed;
    onedit(person: Listed): void;
    oncard(card: Card): void;
    onchange(): unknown;
    /** They have left the list that is on show. */
    onremoved(): void;
  }

  let { person, onedit, oncard, onchange, onremoved }: Props = $props();
  let resetting = $state(false);
  const mayIssue = $derived(
    person.active && person.id !== session.user?.id && (!person.oidcLink || session.has('ADMIN')),
  );

  async function refreshAfter(deed: Promise<boolean>) {
    if (!(await deed)) return;
    onremoved();
    onchange();
  }

  async function newCard() {
    const question = {
      title: cardTexts.replaceFor(person.name),
      body: cardTexts.replaceBody,
      action: cardTexts.issue,
    };
    const replaces = person.canSignIn && !person.cardUnprinted;
    if (replaces && !(await confirm(question))) return;
    const cards = await issueCards([person.id], !replaces);
    if (cards?.[0]) oncard(cards[0]);
  }

  const items = $derived<(MenuItem | false)[]>([
    { label: t.edit, icon: 'edit', onselect: () => onedit(person) },
    mayIssue && { label: t.setPassword, icon: 'lock', onselect: () => (resetting = true) },
    session.has('ADMIN') &&
      !!person.oidcLink && {
        label: oidc.unlinkOther,
        icon: 'shield',
        onselect: () => unlink(person).then(onchange),
      },
    session.has('ADMIN') && {
      label: t.audit,
      icon: 'clock',
      onselect: () => goto(`/roster/audit?person=${person.id}`),
    },
    !!courses.id && {
      label: enrolment.unenrol,
      icon: 'leave',
      onselect: () => refreshAfter(unenrol([person.id], person.name)),
    },
    {
      label: person.active ? t.deactivate : t.restore,
      icon: person.active ? 'pause' : 'repeat',
      onselect: () => refreshAfter(setActive([person.id], !person.active, person.name)),
    },
    { label: t.erase, icon: 'trash', danger: true, onselect: () => refreshAfter(erase(person)) },
  ]);
</script>

<div>
  {#if mayIssue}
    <Button
      size="small"
      variant="ghost"
      icon="key"
      label={cardTexts.newCardFor(person.name)}
      onclick={newCard}
    >
      <WideOnly>{cardTexts.newCard}</WideOnly>
    </Button>
  {/if}
  <Menu
    size="small"
    variant="ghost"
    icon="more"
    label={t.actionsFor(person.name)}
    items={items.filter((item) => !!item)}
  />
</div>

{#if resetting}<PasswordDialog {person} onclose={() => ((resetting = false), onchange())} />{/if}

<style>
  div {
    display: flex;
    justify-content: flex-end;
    white-space: nowrap;
  }
</style>
