<!-- @component Tells people that someone replaced their sign-in. Dismissing is for this browser only, so the issuer cannot do it for them. -->
<script lang="ts">
  import { common, formatDate } from '../../i18n/index.ts';
  import { recall, remember } from '../../storage.ts';
  import Button from '../../ui/Button.svelte';
  import Notice from '../../ui/states/Notice.svelte';
  import { t } from './card.messages.ts';

  let { by, at }: { by: string | null; at: string } = $props();
  let seen = $state(recall('reissue'));
</script>

{#if at !== seen}
  <div class="no-print above">
    <Notice tone="warning" icon="key">
      <div class="spread">
        <p>{t.reissued(by, formatDate(at))} <a href="/account">{t.seeSessions}</a></p>
        <Button size="small" onclick={() => remember('reissue', (seen = at))}>{common.close}</Button>
      </div>
    </Notice>
  </div>
{/if}

<style>
  .above {
    margin-bottom: var(--space-4);
  }
</style>
