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
    next?: Snippet<[GameFields]>;
    /** The page itself says that a bot has the viewer's seat, and gives it back. */
    standIn?: boolean;
  }

  let { id, next, standIn = false }: Props = $props();

  const KindQuery = graphql(`
    query GameKind($id: ID!) {
      game(id: $id) {
        setup {
          kind
        }
      }
    }
  `);

  const kind = resource(
    () => ({ id }),
    async (asked) => {
      const { game } = await request(KindQuery, asked, { prefersSocket: true });
      if (!game) throw new Refusal('NOT_FOUND');
      return { id: asked.id, module: await fetchPart(entryFor(game.setup).load) };
    },
  );
</script>

<Loaded from={kind}>
  {#snippet children(found)}
    {#key found.id}<GameFeed id={found.id} module={found.module} {next} {standIn} />{/key}
  {/snippet}
</Loaded>
