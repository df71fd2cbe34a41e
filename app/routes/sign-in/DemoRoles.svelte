<script lang="ts">
  import { mutation, type Role, session } from '$lib/api/index.ts';
  import { roleNames } from '$lib/i18n/index.ts';
  import { DEMO_ROLES, DemoSignIn, t } from '$lib/shell/demo/demo.ts';
  import Icon from '$lib/ui/Icon.svelte';

  const ICONS = { TEACHER: 'board', STUDENT: 'cards', DEALER: 'keypad' } as const;
  const signIn = mutation(DemoSignIn);

  async function become(role: Role) {
    if (await signIn.run({ role })) await session.refresh();
  }
</script>

{#each DEMO_ROLES as role (role)}
  <button onclick={() => become(role)}>
    <span class="felt"><Icon name={ICONS[role]} size="1.6rem" /></span>
    <span><b>{roleNames[role]}</b><span class="small muted">{t[role]}</span></span>
    <Icon name="right" />
  </button>
{/each}
<p class="small">{t.sample}</p>
<p class="small muted">{t.lead}</p>

<style>
  button {
    display: grid;
    grid-template-columns: auto 1fr auto;
    gap: var(--space-4);
    align-items: center;
    padding: var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius-l);
    background: var(--surface);
    text-align: start;
    box-shadow: var(--shadow);
  }

  button:hover {
    border-color: var(--accent);
  }

  span {
    display: grid;
  }

  .felt {
    padding: var(--space-3);
    border-radius: var(--radius);
  }
</style>
