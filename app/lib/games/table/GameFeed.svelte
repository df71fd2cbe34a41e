<script lang="ts">
  import { type Snippet, untrack } from 'svelte';
  import { inbox, live } from '../../api/index.ts';
  import { isConnected } from '../../api/live/socket.svelte.ts';
  import Loaded from '../../ui/states/Loaded.svelte';
  import { noteCommitment } from './commitments.ts';
  import { fetchGame, gameControls } from './controls.svelte.ts';
  import type { GameModule } from '../definition.ts';
  import { type GameFields, type GameFrame, gameSubscription } from '../fields.ts';
  import GameView from './GameView.svelte';
  import { opened } from '../lists/running.svelte.ts';
  import { isSeated } from '../lists/summary.ts';

  interface Props {
    id: string;
    module: GameModule;
    next?: Snippet<[game: GameFields, replaying?: boolean]>;
    standIn: boolean;
  }

  let { id, module, next, standIn }: Props = $props();

  /** A subscription's first frame always has it. */
  let lastWhole: GameFrame['whole'] = null;
  const feed = live(gameSubscription(untrack(() => module)), () => ({ id }), {
    fill({ game: { whole, ...position } }) {
      lastWhole = whole ?? lastWhole;
      const turn = lastWhole?.players.find((player) => player.id === position.turn?.id) ?? null;
      return { game: { ...lastWhole, ...position, turn } as GameFields };
    },
    versionOf: ({ game }) => game.version,
  });
  const controls = gameControls(
    () => feed.data?.game,
    async (gameId) => {
      const game = !isConnected() && (await fetchGame(module, gameId));
      if (game) feed.offer({ game });
    },
  );

  $effect(() => {
    opened.add(id);
    const game = feed.data?.game;
    if (game?.status === 'RUNNING' && game.fairness) noteCommitment(id, game.fairness.commitment);
  });

  $effect(() => {
    const game = feed.data?.game;
    if (!game) return;
    inbox.onShow = { id, isPlayed: game.status === 'RUNNING' && isSeated(game) };
    return () => (inbox.onShow = null);
  });
</script>

<Loaded from={feed}>
  {#snippet children({ game })}<GameView {game} {module} {controls} {next} {standIn} />{/snippet}
</Loaded>
