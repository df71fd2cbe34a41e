<!-- @component Keeps the signed-in person's roles live, and says so when it cannot. -->
<script lang="ts">
  import { connection, graphql, live, session } from '../api/index.ts';
  import { ViewerFields } from '../api/session.svelte.ts';
  import { common } from '../i18n/index.ts';
  import { debounced } from '../ui/fields/debounced.svelte.ts';
  import Icon from '../ui/Icon.svelte';

  const viewer = live(
    graphql(
      `
        subscription Viewer {
          me {
            ...ViewerFields
          }
        }
      `,
      [ViewerFields],
    ),
  );
  // A socket that is replaced at once is not worth a banner.
  const lost = debounced(() => connection.lost, 400);

  $effect(() => {
    if (viewer.data) session.user = viewer.data.me;
  });
</script>

<div class="no-print" role="status">
  {#if lost.current}<p><Icon name="alert" /> {common.offline}</p>{/if}
</div>

<style>
  div {
    position: sticky;
    top: 0;
    z-index: 50;
  }

  p {
    padding: var(--space-2);
    background: var(--brass);
    color: var(--on-brass);
    font-weight: 600;
    text-align: center;
  }
</style>
