<script lang="ts">
  import { mutation, query } from '$lib/api/index.ts';
  import { joinAddress } from '$lib/lessons/address.svelte.ts';
  import Button from '$lib/ui/Button.svelte';
  import { confirm } from '$lib/ui/overlays/confirm.svelte.ts';
  import { toast } from '$lib/ui/overlays/toasts.svelte.ts';
  import Panel from '$lib/ui/Panel.svelte';
  import CopyButton from '$lib/ui/sharing/CopyButton.svelte';
  import QrCode from '$lib/ui/sharing/QrCode.svelte';
  import Loaded from '$lib/ui/states/Loaded.svelte';
  import Notice from '$lib/ui/states/Notice.svelte';
  import type { PanelProps } from '../documents.ts';
  import { CloseLink, LinkQuery, OpenLink, RenewLink } from './documents.ts';
  import { t } from './link.messages.ts';

  /** A name or an address that means something only on one network. */
  const LOCAL = /\/\/((10|192\.168|169\.254|172\.(1[6-9]|2\d|3[01]))\.[\d.]+|[^:]+\.local)(:|$)/;

  let { course }: Pick<PanelProps, 'course'> = $props();
  const courseId = $derived(course.id);
  const link = query(LinkQuery, () => ({ courseId }));
  const address = joinAddress(() => ({ address: null }));
  const url = $derived(`${address.origin}/invite/${link.data?.courseLink?.code}`);
  const [opening, renewing, closing] = [mutation(OpenLink), mutation(RenewLink), mutation(CloseLink)];

  // Each asks again even when refused: the answer may have been lost, or a colleague been quicker.
  async function open() {
    await opening.run({ courseId });
    await link.refresh();
  }

  async function renew(code: string) {
    if (!(await confirm({ title: t.renewTitle, body: t.oldOneEnds, action: t.renew }))) return;
    if ((await renewing.run({ courseId, code }))?.courseLinkRenew) toast(t.renewed);
    await link.refresh();
  }

  async function close() {
    if (!(await confirm({ title: t.closeTitle, body: t.oldOneEnds, action: t.close, danger: true }))) return;
    if (await closing.run({ courseId })) toast(t.closed);
    await link.refresh();
  }
</script>

<svelte:window onfocus={link.refresh} />

<Panel title={t.title}>
  <Loaded from={link}>
    {#snippet children({ courseLink })}
      {#if course.archived}
        <p class="small muted">{courseLink ? t.resting : t.none}</p>
      {:else}
        <p class="small muted">{t.lead}</p>
      {/if}
      {#if courseLink}
        {#if !course.archived}
          <div class="share">
            <div class="stack">
              <code translate="no">{url}</code>
              <div class="row"><CopyButton text={url} label={t.copy} /></div>
              <p class="small muted">{t.joined(courseLink.joinedCount)}</p>
            </div>
            <div class="qr"><QrCode text={url} label={t.qr} /></div>
          </div>
          {#if courseLink.full}<Notice tone="warning">{t.full}</Notice>{/if}
          {#if address.unreachable || LOCAL.test(address.origin)}<Notice tone="warning">
              {t.local}
            </Notice>{/if}
        {/if}
        <div class="row">
          {#if !course.archived}
            <Button icon="repeat" busy={renewing.pending} onclick={() => renew(courseLink.code)}>
              {t.renew}
            </Button>
          {/if}
          <Button icon="lock" busy={closing.pending} onclick={close}>{t.close}</Button>
        </div>
      {:else if !course.archived}
        <div class="row">
          <Button variant="primary" icon="plus" busy={opening.pending} onclick={open}>{t.open}</Button>
        </div>
      {/if}
    {/snippet}
  </Loaded>
</Panel>

<style>
  .share {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-4);
    align-items: flex-start;
  }

  .share > .stack {
    flex: 1 1 12rem;
    min-width: 0;
  }

  code {
    word-break: break-all;
    user-select: all;
  }

  .qr {
    width: 9rem;
  }
</style>
