<!-- @component Tells people that someone replaced their sign-in. Dismissing is for this browser only, so the issuer cannot do it for them. -->
<script lang="ts">
  import { graphql, query } from '../api/index.ts';
  import { common, formatDate } from '../i18n/index.ts';
  import { recall, remember } from '../storage.ts';
  import Button from '../ui/Button.svelte';
  import Notice from '../ui/Notice.svelte';
  import { t } from './card.messages.ts';

  let { lasting = false }: { lasting?: boolean } = $props();
  const mine = query(
    graphql(`
      query Reissue {
        me {
          lastReissue {
            by
            at
          }
        }
      }
    `),
  );
  const reissue = $derived(mine.data?.me?.lastReissue);
  let seen = $state(recall('reissue'));
</script>

{#if reissue && lasting}
  <Notice icon="key">{t.reissued(reissue.by, formatDate(reissue.at))}</Notice>
{:else if reissue && reissue.at !== seen}
  <div class="no-print above">
    <Notice tone="warning" icon="key">
      <div class="spread">
        <p>{t.reissued(reissue.by, formatDate(reissue.at))} <a href="/account">{t.seeSessions}</a></p>
        <Button size="small" onclick={() => remember('reissue', (seen = reissue.at))}>{common.close}</Button>
      </div>
    </Notice>
  </div>
{/if}

<style>
  .above {
    margin-bottom: var(--space-4);
  }
</style>
