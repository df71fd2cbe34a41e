<!-- @component The buttons that run a plan, on the projector and on the desk. -->
<script lang="ts">
  import Button from '../../ui/Button.svelte';
  import Menu from '../../ui/overlays/Menu.svelte';
  import type { Run } from './fields.ts';
  import type { Remote } from './remote.svelte.ts';
  import { t } from './running.messages.ts';

  /** With `compact`, the rarer ones are in a menu. */
  let { run, remote, compact = false }: { run: Run; remote: Remote; compact?: boolean } = $props();
  const size = $derived(compact ? 'small' : 'medium');

  const others = $derived([
    ...(run.step
      ? [
          { label: t.skip, icon: 'last' as const, onselect: () => remote.leave('SKIP') },
          { label: t.repeat, icon: 'repeat' as const, onselect: () => remote.leave('REPEAT') },
        ]
      : []),
    { label: t.improvise, icon: 'dice' as const, onselect: () => remote.improvise() },
  ]);
</script>

<div class="row" role="group" aria-label={t.controls} style:--gap="var(--space-2)">
  {#if !run.aside}
    <Button {size} icon="left" label={t.back} disabled={!remote.mayGoBack} onclick={() => remote.back()} />
  {/if}
  <Button
    {size}
    variant={remote.armed ? 'danger' : 'primary'}
    icon={remote.armed ? 'alert' : 'right'}
    busy={remote.pending}
    disabled={!remote.mayGoOn}
    onclick={() => remote.next()}
  >
    {remote.label}
  </Button>
  {#if !run.aside && compact}
    <Menu {size} variant="ghost" icon="more" label={t.more} items={others} />
  {:else if !run.aside}
    {#each others as { label, icon, onselect } (icon)}
      <Button size="small" variant="ghost" {icon} onclick={onselect}>{label}</Button>
    {/each}
  {/if}
</div>
