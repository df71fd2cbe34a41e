import { builder } from '../../graphql/builder.ts';
import { type Context, viewerOf } from '../../graphql/context.ts';
import { type Awaitable, whenReady } from '../../platform/structures/awaitable.ts';
import { maySeeLesson, noSuchLesson, requireRuns, runs } from '../access.ts';
import type { Room } from '../room.ts';
import type { RoundInPlay } from '../rounds/round-in-play.ts';
import { requireCourse } from '../../roster/course-access.ts';

/** What the GraphQL type Round is made from. */
export interface RoundOf {
  readonly room: Room;
  readonly inPlay: RoundInPlay;
}

export const lessonIdArg = builder.args((t) => ({
  lessonId: t.id({ required: true, description: 'The lesson.' }),
}));

export const roundIdArg = builder.args((t) => ({
  roundId: t.id({ required: true, description: 'The round.' }),
}));

const PARTICIPANTS_A_MS = 2.5;

/** A frame of the monitor or the projector looks at everyone, so in a very large lesson they come less often. */
export const overviewThrottleMs = ({ participants }: Room, leastMs: number): number =>
  Math.max(leastMs, participants.size / PARTICIPANTS_A_MS);

export const viewerRuns = ({ viewer }: Context, room: Room): boolean => viewer !== null && runs(viewer, room);

export const findLesson = (
  context: Context,
  id: string,
  viewer = viewerOf(context),
): Awaitable<Room | null> =>
  whenReady(context.services.lessons.rooms.get(id), (room) =>
    room && maySeeLesson(viewer, room) ? room : null,
  );

/** For reading. Refuses unless the viewer runs the lesson. */
export const taughtLesson = async (context: Context, id: string): Promise<Room> =>
  requireRuns(viewerOf(context), await context.services.lessons.rooms.get(id));

/** An archived course has no open lesson, so only a closed one needs the look. */
async function unlessArchived(context: Context, room: Room): Promise<Room> {
  const { courseId } = room.lesson;
  if (courseId !== null && !room.isOpen)
    await requireCourse(context.services.database.prisma, viewerOf(context), courseId, 'run');
  return room;
}

/** For changing. Also refuses if its course is archived. */
export const ownLesson = async (context: Context, id: string): Promise<Room> =>
  unlessArchived(context, await taughtLesson(context, id));

/** Refuses unless the viewer runs the round's lesson. */
export async function ownRound(context: Context, id: string): Promise<RoundOf> {
  const room = requireRuns(viewerOf(context), await context.services.lessons.rooms.ofRound(id));
  const inPlay = room.rounds.find((round) => round.id === id);
  if (!inPlay) throw noSuchLesson();
  return { room: await unlessArchived(context, room), inPlay };
}
