import { builder, SIGNED_IN } from '../../graphql/builder.ts';
import { viewerOf } from '../../graphql/context.ts';
import { listThrottleMs, live } from '../../graphql/live.ts';
import { firstArg, pageSize } from '../../graphql/paging.ts';
import type { Task } from '../inbox/inbox.ts';
import { GameType } from './game.ts';
import { exceptGameArg, showTo } from './resolving.ts';

const TaskKindType = builder.enumType('TaskKind', {
  description: 'What a task asks for.',
  values: {
    MOVE: { description: 'Make a move.' },
    DEAL_CARD: { description: "Enter a card's points." },
    ACKNOWLEDGE_RESULT: { description: "Read the game's result." },
  } as const,
});

const TaskType = builder.objectRef<Task>('Task').implement({
  description: 'Something that a game waits for the viewer to do.',
  fields: (t) => ({
    id: t.id({
      description: "Changes with the game's version, so a task that has been answered never comes back.",
      resolve: ({ kind, table }) => `${table.header.id}:${table.version}:${kind}`,
    }),
    kind: t.expose('kind', { type: TaskKindType, description: 'What it asks for.' }),
    game: t.field({
      type: GameType,
      description: 'The game that waits.',
      resolve: ({ table }, _args, context) => showTo(context, table),
    }),
    since: t.field({
      type: 'DateTime',
      description: 'When the wait began.',
      resolve: ({ table }) => table.endedAt ?? table.awaitedSince,
    }),
  }),
});

const description = 'Oldest first, moves and cards before results; 100 unless told otherwise.';

const sameTasks = (sent: Task[], next: Task[]) =>
  sent.length === next.length && sent.every(({ table }, index) => table === next[index]?.table);

builder.queryField('myTasks', (t) =>
  t.field({
    type: [TaskType],
    description,
    authScopes: SIGNED_IN,
    args: firstArg,
    resolve: (_root, { first }, context) =>
      context.services.play.inbox.tasksFor(viewerOf(context), pageSize(first)),
  }),
);

builder.subscriptionField('myTasks', (t) =>
  t.field({
    type: [TaskType],
    description: `The whole inbox, now and after each change. ${description}`,
    authScopes: SIGNED_IN,
    args: { ...firstArg, ...exceptGameArg },
    subscribe(_root, { first, exceptGameId }, context) {
      const { inbox } = context.services.play;
      return live(context, {
        topics: (viewer) => inbox.topicsFor(viewer),
        exceptKey: exceptGameId,
        read: async (viewer) =>
          (await inbox.tasksFor(viewer, pageSize(first))).filter(
            ({ table }) => table.header.id !== exceptGameId,
          ),
        same: sameTasks,
        throttleMs: listThrottleMs,
      });
    },
    resolve: (tasks: Task[]) => tasks,
  }),
);
