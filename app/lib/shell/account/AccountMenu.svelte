<script lang="ts">
  import { goto } from '$app/navigation';
  import { asRefusal, session } from '../../api/index.ts';
  import Menu, { type MenuItem } from '../../ui/overlays/Menu.svelte';
  import { toast } from '../../ui/overlays/toasts.svelte.ts';
  import { t } from '../shell.messages.ts';

  const name = $derived(session.user?.name ?? '');
  const signOut = () => session.signOut().catch((error) => toast(asRefusal(error).text, 'danger'));

  const items: MenuItem[] = $derived([
    { label: t.account, icon: 'person', onselect: () => goto('/account') },
    { label: t.playground, icon: 'code', onselect: () => location.assign('/graphql') },
    { label: t.signOut, icon: 'leave', onselect: signOut },
  ]);
</script>

<Menu {items} variant="ghost" size="small" icon="person" label={t.accountOf(name)}><bdi>{name}</bdi></Menu>

<style>
  bdi {
    max-width: min(11rem, 18vw);
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  @media (width < 24rem) {
    bdi {
      display: none;
    }
  }
</style>
