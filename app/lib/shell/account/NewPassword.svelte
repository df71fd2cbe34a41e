<!-- @component A password typed twice. The form cannot be sent while the two differ. -->
<script lang="ts">
  import TextField from '../../ui/fields/TextField.svelte';
  import { t } from './account.messages.ts';

  let { label, value = $bindable() }: { label: string; value: string } = $props();
  let again = $state('');

  $effect(() => {
    if (!value) again = '';
  });
</script>

<TextField {label} hint={t.passwordHint} type="password" autocomplete="new-password" required bind:value />
<TextField
  label={t.again}
  type="password"
  autocomplete="new-password"
  required
  bind:value={again}
  {@attach (input) => input.setCustomValidity(again === value ? '' : t.mismatch)}
/>
