<script lang="ts">
  import { graphql, query } from '$lib/api/index.ts';
  import { t } from '$lib/lessons/join.messages.ts';
  import Empty from '$lib/ui/states/Empty.svelte';
  import Loaded from '$lib/ui/states/Loaded.svelte';

  let { code }: { code: string } = $props();
  const test = query(
    graphql(`
      mutation TestPhone($code: String!) {
        lessonTestPhone(code: $code) {
          title
        }
      }
    `),
    () => ({ code }),
  );
</script>

<Loaded from={test}><Empty icon="check" title={t.phoneWorks} hint={t.phoneWorksHint} /></Loaded>
