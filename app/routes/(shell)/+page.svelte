<script lang="ts">
  import { goto } from '$app/navigation';
  import { homePath } from '$lib/shell/nav.ts';

  goto(homePath(), { replaceState: true });
</script>
