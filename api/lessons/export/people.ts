import { chunksOf, groupBy } from '../../platform/structures/collections.ts';
import type { Database } from '../../platform/database/database.ts';
import { PEOPLE_A_QUERY } from '../../roster/people/members.ts';
import type { Person } from '../../roster/people/person.ts';
import { groupsVisibleTo, peopleVisibleTo, taughtBy } from '../../roster/permissions.ts';
import { absenteeIdsOf } from '../attendance.ts';
import { compareNames, type Participant, type Room } from '../room.ts';
import { teaches } from '../../roster/course-access.ts';

/** Whom an export credits: someone on the roster together with the guests linked to them, or a lone guest. */
export interface Credited {
  readonly id: string;
  readonly name: string;
  readonly username: string | null;
  readonly idNumber: string | null;
  readonly email: string | null;
  readonly groups: readonly string[];
  /** As whom they took part. Empty for an absentee. */
  readonly participants: readonly Participant[];
}

/** Everyone who came or was expected, by name. */
export async function creditedIn(database: Database, viewer: Person, room: Room): Promise<Credited[]> {
  const came = groupBy(room.participants.values(), ({ userId, linkedToId }) => linkedToId ?? userId);
  const ids = [...new Set([...came.keys(), ...(await absenteeIdsOf(database.prisma, room))])];
  const people = await describePeople(database, viewer, ids, room.lesson.courseId);
  return people.map((person) => ({ ...person, participants: came.get(person.id) ?? [] }));
}

/** By name. Usernames, id numbers, e-mails and groups are those that the viewer may see. */
export async function describePeople(
  { prisma }: Database,
  viewer: Person,
  ids: readonly string[],
  courseId: string | null,
) {
  const people: Omit<Credited, 'participants'>[] = [];
  const inScope = courseId === null ? {} : { OR: [{ courseId }, { courseId: null }] };
  for (const chunk of chunksOf(ids, PEOPLE_A_QUERY)) {
    const these = { id: { in: chunk } };
    const users = await prisma.user.findMany({ where: these, select: { id: true, name: true } });
    const managed = await prisma.user.findMany({
      where: { AND: [these, taughtBy(viewer)] },
      select: { id: true, username: true, idNumber: true, email: true, homeId: true },
    });
    const memberships = await prisma.membership.findMany({
      where: {
        userId: these.id,
        user: peopleVisibleTo(viewer),
        group: { builtIn: false, ...groupsVisibleTo(viewer), AND: inScope },
      },
      select: { userId: true, group: { select: { name: true } } },
    });
    const readable = new Map(
      managed.map((user) => [
        user.id,
        teaches(viewer, user.homeId) ? user : { ...user, idNumber: null, email: null },
      ]),
    );
    const groups = groupBy(memberships, ({ userId }) => userId);
    for (const { id, name } of users) {
      const { username = null, idNumber = null, email = null } = readable.get(id) ?? {};
      people.push({
        id,
        name,
        username,
        idNumber,
        email,
        groups: (groups.get(id) ?? []).map(({ group }) => group.name).sort(compareNames),
      });
    }
  }
  return people.sort((a, b) => compareNames(a.name, b.name) || compareNames(a.id, b.id));
}
