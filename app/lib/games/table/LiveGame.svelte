<!-- @component A game of any kind, live. `next` replaces the buttons under the result. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { graphql, Refusal, request } from '../../api/index.ts';
  import { resource } from '../../api/query.svelte.ts';
  import Loaded from '../../ui/states/Loaded.svelte';
  import type { GameFields } from '../fields.ts';
  import GameFeed from './GameFeed.svelte';
  import { fetchPart } from '../fetch-part.ts';
  import { entryFor } from '../registry.ts';

  interface Props {
    id: string;
    /** If the page knows it, the table opens a round trip sooner. */
    kind?: string;
    next?: Snippet<[game: GameFields, replaying?: boolean]>;
    /** The page itself says that a bot has the viewer's seat, and gives it back. */
    standIn?: boolean;
  }

  let { id, kind, next, standIn = false }: Props = $props();

  const KindQuery = graphql(`
    query GameKind($id: ID!) {
      game(id: $id) {
        setup {
          kind
        }
      }
    }
  `);

  async function setupOf(id: string) {
    const { game } = await request(KindQuery, { id }, { prefersSocket: true });
    if (!game) throw new Refusal('NOT_FOUND');
    return game.setup;
  }

  const table = resource(
    () => ({ id, kind }),
    async ({ id, kind }) => ({
      id,
      module: await fetchPart(entryFor(kind ? { kind } : await setupOf(id)).load),
    }),
  );
</script>

<Loaded from={table}>
  {#snippet children(found)}
    {#key found.id}<GameFeed id={found.id} module={found.module} {next} {standIn} />{/key}
  {/snippet}
</Loaded>
