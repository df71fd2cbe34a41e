import type { Session } from '../../generated/prisma/client.ts';
import { newId } from '../../platform/ids.ts';
import type { Platform } from '../../platform/platform.ts';
import { Refusal } from '../../platform/refusal.ts';
import { newToken, sha256 } from '../../platform/secrets.ts';
import { cleanLine } from '../../platform/text.ts';
import { requireLiveSession, type Viewer } from './sessions.ts';
import { placeIn, requireCourse } from '../course-access.ts';
import { changeRoster, type Transaction } from '../transaction.ts';

const LIFE_MS = 365 * 24 * 3_600_000;
const MOST_TOKENS = 50;
export const MAX_NAME_LENGTH = 80;

type TokenLimits = Partial<Pick<Session, 'readOnly' | 'courseId' | 'scoreboardLessonId' | 'scoreboardNames'>>;

/** The token has its maker's place in the course, and an admin's reach does not pass to it. */
async function requireOnStaff(tx: Transaction, viewer: Viewer, courseId: string): Promise<void> {
  await requireCourse(tx, viewer, courseId, 'read');
  if ((placeIn(viewer, courseId)?.role ?? 'STUDENT') !== 'STUDENT') return;
  throw new Refusal('FORBIDDEN', "Only the course's teachers may do that.", { reason: 'NOT_COURSE_STAFF' });
}

/** An API token is a named session that lasts a year, so whatever ends a person's sessions ends it too. */
export async function createApiToken(
  { database, clock }: Platform,
  viewer: Viewer,
  typedName: string,
  limits: TokenLimits,
): Promise<{ token: string; apiToken: Session }> {
  if (viewer.kind !== 'MEMBER') throw new Refusal('FORBIDDEN', 'Guests have no API tokens.');
  const name = cleanLine(typedName, 'name', MAX_NAME_LENGTH);
  const token = newToken();
  const createdAt = new Date(clock.now());
  const expiresAt = new Date(clock.now() + LIFE_MS);
  const userId = viewer.id;

  return changeRoster(database, async (tx) => {
    await requireLiveSession(tx, viewer);
    if (limits.courseId != null) await requireOnStaff(tx, viewer, limits.courseId);
    const held = await tx.session.count({
      where: { userId, name: { not: null }, expiresAt: { gt: createdAt } },
    });
    if (held >= MOST_TOKENS) {
      throw new Refusal('CONFLICT', `You have ${MOST_TOKENS} tokens. Revoke one first.`, {
        reason: 'TOO_MANY_TOKENS',
        max: MOST_TOKENS,
      });
    }
    const data = { id: newId(), tokenHash: sha256(token), userId, name, ...limits, createdAt, expiresAt };
    return { token, apiToken: await tx.session.create({ data }) };
  });
}
