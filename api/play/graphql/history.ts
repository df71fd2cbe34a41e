import { merged } from '../../platform/structures/collections.ts';
import { builder, NULL_WHEN_HIDDEN } from '../../graphql/builder.ts';
import { viewerOf } from '../../graphql/context.ts';
import { badCursor, connectionOf, pageArgs, pageOf, pageSize } from '../../graphql/paging.ts';
import type { Step } from '../log/history.ts';
import { show } from '../table/shown.ts';
import { GameType } from './game.ts';
import { playerAt, PlayerType } from './player.ts';

export const CauseType = builder.enumType('StepCause', {
  description: 'Who or what made a step.',
  values: {
    PERSON: { description: 'A player, or whoever started or called off the game.' },
    DEALER: { description: 'A dealer.' },
    BOT: { description: 'A bot.' },
    CLOCK: { description: 'The server, at a deadline: a timeout.' },
    SYSTEM: { description: 'The server, for a lesson or after a deactivation.' },
  } as const,
});

const StepType = builder.objectRef<Step & { spectator?: boolean }>('GameStep').implement({
  description: 'One accepted command.',
  fields: (t) => ({
    version: t.int({ description: 'The version that it made.', resolve: ({ entry }) => entry.version }),
    at: t.field({ type: 'DateTime', description: 'When it was made.', resolve: ({ entry }) => entry.at }),
    action: t.string({
      description:
        "START, ACCEPT, UNINVITE, LEAVE, CALL_OFF, PAUSE, RESUME, HAND_OVER, TAKE_BACK, RELEASE_DEALERS, or one of the game's own: " +
        'TAKE_CARD, STAND, DEAL_CARD, DRAW_CARD; THROW, BANK, PASS.',
      resolve: ({ entry }) => entry.action,
    }),
    cause: t.field({
      type: CauseType,
      description: 'Who or what made it.',
      resolve: ({ entry }) => entry.cause,
    }),
    byViewer: t.boolean({
      description:
        'Whether the viewer sent it. This tells a command whose answer was lost from one that came too late.',
      resolve: ({ entry }, _args, context) => entry.actorId === viewerOf(context).id,
    }),
    player: t.field({
      type: PlayerType,
      nullable: true,
      description: 'Whom it was made by or for. Null for a step that concerns the whole game.',
      resolve: ({ table, entry }) => playerAt(table, entry.seat),
    }),
    drawn: t.intList({
      ...NULL_WHEN_HIDDEN,
      description:
        'The cards or dice that it took from the generator, in order. Null while the position is secret.',
      authScopes: ({ revealed }) => revealed,
      resolve({ table, entry, revealed }, _args, { services }) {
        const { rules } = services.play.registry.get(table.header.kind);
        return revealed ? entry.events.flatMap((event) => rules.drawn(event)) : null;
      },
    }),
    game: t.field({
      type: GameType,
      description: 'The game as it stood after the step.',
      resolve: (step, _args, context) =>
        show(context.services.play.registry, step.spectator ? null : viewerOf(context), step.table, step),
    }),
  }),
});

export function pageOfSteps<Item extends Step>(
  steps: readonly Item[],
  first?: number | null,
  after?: string | null,
) {
  const size = pageSize(first);
  if (after != null && !/^\d{1,9}$/.test(after)) throw badCursor();
  const from = Number(after ?? 0);
  return pageOf(steps.slice(from, from + size + 1), size, ({ entry }) => String(entry.version));
}

const StepConnection = connectionOf<Step>('GameStep', StepType, "A page of a game's history.");

builder.interfaceField(GameType, 'history', (t) =>
  t.field({
    type: StepConnection,
    extensions: { load: 'heavy' },
    description: 'Every step so far, oldest first.',
    args: pageArgs,
    async resolve({ table, spectator }, { first, after }, { services }) {
      const steps = await services.play.histories.of(table);
      return pageOfSteps(spectator ? steps.map((step) => merged(step, { spectator })) : steps, first, after);
    },
  }),
);
