<script lang="ts">
  import TextArea from '../../../ui/fields/TextArea.svelte';
  import TextField from '../../../ui/fields/TextField.svelte';
  import type { FormProps } from '../kind.ts';
  import { t } from '../steps.messages.ts';
  import type { Note } from './step.ts';

  let { settings = $bindable() }: FormProps<Note> = $props();
</script>

<TextField label={t.heading} required maxlength={100} autocomplete="off" bind:value={settings.heading} />
<TextArea label={t.text} hint={t.textHint} maxlength={600} bind:value={settings.text} />
