<script lang="ts">
  import { DropdownMenu } from 'bits-ui';
  import { onMount, type Snippet } from 'svelte';
  import Icon from '../Icon.svelte';
  import type { MenuItem } from './Menu.svelte';

  let { items, trigger }: { items: readonly MenuItem[]; trigger: Snippet<[Record<string, unknown>]> } =
    $props();
  let open = $state(false);
  let button = $state<HTMLElement | null>(null);

  // This replaces the button that was pressed, so it takes over that button's focus and its press.
  onMount(() => {
    button?.focus();
    open = true;
  });
</script>

<DropdownMenu.Root bind:open>
  <DropdownMenu.Trigger bind:ref={button}>
    {#snippet child({ props })}{@render trigger(props)}{/snippet}
  </DropdownMenu.Trigger>
  <DropdownMenu.Portal to={button?.closest('dialog') ?? document.querySelector('main') ?? undefined}>
    <DropdownMenu.Content class="popup" align="end" sideOffset={4} strategy="fixed" preventScroll={false}>
      {#each items as { label, icon, danger, onselect } (label)}
        <DropdownMenu.Item
          class="popup-item"
          style={{ color: danger ? 'var(--danger)' : undefined }}
          onSelect={onselect}
        >
          {#if icon}<Icon name={icon} />{/if}
          {label}
        </DropdownMenu.Item>
      {/each}
    </DropdownMenu.Content>
  </DropdownMenu.Portal>
</DropdownMenu.Root>
