<!-- @component A small button that opens a dialog, whose content is fetched then. `title` names both. -->
<script lang="ts" generics="Props extends Record<string, unknown>">
  import type { Component, ComponentProps } from 'svelte';
  import Button from '../Button.svelte';
  import Dialog from './Dialog.svelte';
  import Lazy from '../states/Lazy.svelte';

  type Own = { title: string; load: () => Promise<{ default: Component<Props> }>; props: NoInfer<Props> };

  let { title, load, props, ...button }: Own & ComponentProps<typeof Button> = $props();
  let open = $state(false);
</script>

<Button size="small" {...button} label={title} onclick={() => (open = true)} />
<Dialog bind:open {title}><Lazy {load} {props} /></Dialog>
