<script lang="ts">
  import { goto } from '$app/navigation';
  import { graphql, mutation, session } from '$lib/api/index.ts';
  import { formatDate } from '$lib/i18n/index.ts';
  import { t } from '$lib/shell/account/oidc.messages.ts';
  import OidcRefusal from '$lib/shell/account/OidcRefusal.svelte';
  import Button from '$lib/ui/Button.svelte';
  import { confirm } from '$lib/ui/overlays/confirm.svelte.ts';
  import { toast } from '$lib/ui/overlays/toasts.svelte.ts';
  import Panel from '$lib/ui/Panel.svelte';

  interface Props {
    link: { label: string; linkedAt: string } | null;
    hasAnotherWay: boolean;
    onchange(): void;
  }

  let { link, hasAnotherWay, onchange }: Props = $props();
  const start = mutation(
    graphql(`
      mutation OidcLinkStart {
        oidcLinkStart
      }
    `),
  );
  const remove = mutation(
    graphql(`
      mutation OidcUnlink {
        oidcUnlink
      }
    `),
  );

  async function leaveForProvider() {
    const started = await start.run({});
    if (started) location.assign(started.oidcLinkStart);
  }

  async function unlink() {
    if (!(await confirm({ title: t.unlinkOwn, body: t.unlinkOwnBody, action: t.unlink, danger: true })))
      return;
    if (!(await remove.run({}))) return;
    toast(t.unlinked);
    await goto('/account', { replaceState: true, keepFocus: true, noScroll: true });
    await session.refresh();
    if (session.user) onchange();
  }
</script>

<Panel title={t.title}>
  <OidcRefusal />
  {#if link}
    <div class="spread">
      <div>
        <b><bdi>{link.label}</bdi></b>
        <p class="small muted">{t.since(formatDate(link.linkedAt, { dateStyle: 'medium' }))}</p>
      </div>
      {#if hasAnotherWay}<Button size="small" busy={remove.pending} onclick={unlink}>{t.unlink}</Button>{/if}
    </div>
    {#if !hasAnotherWay}<p class="small muted">{t.onlyWay}</p>{/if}
  {:else}
    <p class="small muted">{t.lead}</p>
    <div><Button icon="shield" busy={start.pending} onclick={leaveForProvider}>{t.link}</Button></div>
  {/if}
</Panel>

<style>
  b {
    overflow-wrap: anywhere;
  }
</style>
