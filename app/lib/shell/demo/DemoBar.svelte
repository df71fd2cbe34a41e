<!-- @component Lets one person play every side. At a table it offers that game's players, and marks who is awaited. -->
<script lang="ts">
  import { goto } from '$app/navigation';
  import { page } from '$app/state';
  import { live, mutation, session } from '../../api/index.ts';
  import { roleNames } from '../../i18n/index.ts';
  import Button from '../../ui/Button.svelte';
  import { DEMO_ROLES, DemoSignIn, t } from './demo.ts';
  import { DemoTable, type Side, sidesAt } from './demo-sides.ts';
  import { homePath } from '../nav.ts';

  const signIn = mutation(DemoSignIn);
  const table = live(DemoTable, () =>
    page.route.id === '/(shell)/game/[id]' && page.params.id ? { id: page.params.id } : null,
  );
  const atTable = $derived(table.data ? sidesAt(table.data.game) : []);
  const stays = $derived(atTable.length > 1);
  const sides: Side[] = $derived(
    stays ? atTable : DEMO_ROLES.map((role) => ({ label: roleNames[role], role })),
  );

  const isMe = ({ role, userId }: Side) => (userId ? userId === session.user?.id : session.has(role));

  async function become({ role, userId }: Side) {
    const stay = stays;
    if (!(await signIn.run({ role, userId }))) return;
    await session.refresh();
    if (!stay) await goto(homePath());
  }
</script>

<aside class="row small no-print" aria-label={t.demo}>
  <b>{t.playAs}</b>
  {#each sides as side (side.userId ?? side.role)}
    <Button
      size="small"
      variant={isMe(side) ? 'primary' : 'secondary'}
      aria-pressed={isMe(side)}
      onclick={() => isMe(side) || become(side)}
    >
      {side.label}
      {#if side.awaited}<span>{t.toMove}</span>{/if}
    </Button>
  {/each}
</aside>

<style>
  aside {
    --gap: var(--space-1) var(--space-2);
    position: sticky;
    top: 0;
    z-index: 10;
    justify-content: center;
    padding: var(--space-2);
    border-bottom: 1px solid var(--line);
    background: var(--sunken);
  }

  span {
    padding: 0.1em 0.6em;
    border-radius: 1em;
    background: var(--brass);
    color: var(--on-brass);
    animation: beckon 0.7s 4 alternate;
  }

  /* One line of even height, so that the table does not jump when the turn passes. */
  @media (width < 40rem) {
    aside {
      flex-wrap: nowrap;
      justify-content: flex-start;
      overflow-x: auto;

      @supports (justify-content: safe center) {
        justify-content: safe center;
      }
    }

    b {
      display: none;
    }

    aside :global(button) {
      flex: 1;
      flex-direction: column;
      gap: 0;
      min-height: 2.9rem;
      padding-inline: var(--space-2);
      font-size: 0.8rem;
      white-space: nowrap;
    }
  }

  @keyframes beckon {
    to {
      box-shadow: 0 0 0 0.35em rgb(240 196 100 / 55%);
    }
  }
</style>
