<!-- @component A button with a menu. It is a plain button until first pressed, when Bits UI is fetched. -->
<script lang="ts" module>
  import type { IconName } from '../icons.ts';

  export interface MenuItem {
    label: string;
    icon?: IconName;
    danger?: boolean;
    onselect(): unknown;
  }
</script>

<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import { Refusal } from '../../api/refusal.ts';
  import Button from '../Button.svelte';
  import type MenuPopup from './MenuPopup.svelte';
  import { toast } from './toasts.svelte.ts';

  let { items, ...button }: ComponentProps<typeof Button> & { items: readonly MenuItem[] } = $props();
  let Popup = $state<typeof MenuPopup>();

  async function load() {
    try {
      Popup = (await import('./MenuPopup.svelte')).default;
    } catch {
      toast(new Refusal('OFFLINE').text, 'danger');
    }
  }
</script>

{#if Popup}
  <Popup {items}>
    {#snippet trigger(props)}<Button {...button} {...props} />{/snippet}
  </Popup>
{:else}
  <Button {...button} aria-haspopup="menu" aria-expanded="false" onclick={load} />
{/if}
