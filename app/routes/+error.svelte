<script lang="ts">
  import { page } from '$app/state';
  import Doorway from '$lib/shell/Doorway.svelte';
  import { t } from '$lib/shell/shell.messages.ts';
  import Button from '$lib/ui/Button.svelte';
</script>

<Doorway title={page.status === 404 ? t.noPage : t.broken}>
  <Button variant="primary" href="/" data-sveltekit-reload>{t.home}</Button>
</Doorway>
