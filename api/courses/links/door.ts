import { cleanGuestName } from '../../lessons/joining/names.ts';
import { asLatin, withoutInvisibles } from '../../platform/legible.ts';
import type { Throttle } from '../../platform/limits/throttle.ts';
import type { Platform } from '../../platform/platform.ts';
import { Refusal } from '../../platform/refusal.ts';
import { draftPerson } from '../../roster/people/people.ts';
import type { Person } from '../../roster/people/person.ts';
import { cleanUsername, requireFreeUsername } from '../../roster/people/usernames.ts';
import type { Roster } from '../../roster/roster.ts';
import type { SignIn } from '../../roster/sign-in/accounts.ts';
import type { Origin } from '../../roster/sign-in/password-guard.ts';
import { requireLiveSession, type Viewer } from '../../roster/sign-in/sessions.ts';
import { changeRoster, type Transaction } from '../../roster/transaction.ts';
import { createByLink, enrolByLink, requireRoom, type Standing, standingOf } from './admission.ts';
import { type Invitation, requireInvitation } from './links.ts';

export interface NewAccount {
  readonly name: string;
  readonly username: string;
  readonly password: string;
}

type Arrival = Origin & { readonly device: string | null };

const REFUSED: Partial<Record<Standing, [reason: string, message: string]>> = {
  NEWCOMER: ['GUEST_NEEDS_ACCOUNT', 'A guest belongs to one lesson. Make an account to join a course.'],
  NOT_A_STUDENT: [
    'LINK_IS_FOR_STUDENTS',
    'The link enrols students only. An owner adds teachers to the staff.',
  ],
  TAKEN_OUT: ['TAKEN_OUT_OF_COURSE', 'You were taken out of this course. Only an owner can put you back.'],
};

const hasReason = (error: unknown, reason: string) =>
  error instanceof Refusal && error.details.reason === reason;

/** Also refuses another alphabet's copy of a username that exists. */
async function requireUnlikeOthers(reader: Transaction, username: string): Promise<void> {
  for (const look of new Set([username, asLatin(username).normalize('NFC')]))
    await requireFreeUsername(reader, look);
}

/** The students' side of a course's invitation link. */
export class CourseDoor {
  private readonly guesses: Throttle;
  private readonly signUps: Throttle;

  constructor(
    private readonly platform: Platform,
    private readonly roster: Roster,
  ) {
    this.guesses = platform.limits.throttle('codeGuesses');
    this.signUps = platform.limits.throttle('signUps');
  }

  /** Only a miss counts against the address, so a class that shares one gets in. */
  find(code: string, address: string): Promise<Invitation> {
    return this.guesses.guess(address, () => requireInvitation(this.platform.database.prisma, code));
  }

  standing(viewer: Person | null, { courseId }: Invitation): Promise<Standing> {
    return standingOf(this.platform.database.prisma, viewer, courseId);
  }

  async join(viewer: Viewer, code: string, address: string): Promise<Invitation> {
    const mayJoin = async (reader: Transaction, { courseId }: Invitation) => {
      const standing = await standingOf(reader, viewer, courseId);
      const [reason, message] = REFUSED[standing] ?? [];
      if (message) throw new Refusal('FORBIDDEN', message, { reason });
      return standing === 'MAY_JOIN';
    };
    const found = await this.find(code, address);
    // Repeats and refusals do not take the lock.
    if (!(await mayJoin(this.platform.database.prisma, found))) return found;
    await changeRoster(this.platform.database, async (tx) => {
      await requireLiveSession(tx, viewer);
      const invitation = await requireInvitation(tx, code);
      if (await mayJoin(tx, invitation)) await enrolByLink(tx, invitation, viewer.id);
    });
    await this.roster.directory.changed([viewer.id]);
    return found;
  }

  async signUp(code: string, typed: NewAccount, from: Arrival): Promise<SignIn> {
    const invitation = await this.find(code, from.address);
    const account = {
      name: cleanGuestName(typed.name),
      username: cleanUsername(withoutInvisibles(typed.username)),
      password: typed.password,
    };
    // Before the username is looked up, so that asking which exist is not free either.
    this.signUps.take(from.address);
    try {
      return await this.create(invitation, account, from);
    } catch (error) {
      const again = error instanceof Refusal && (await this.repeat(invitation, account, from));
      if (again) return again;
      throw error;
    }
  }

  private async create(invitation: Invitation, account: NewAccount, { device }: Arrival): Promise<SignIn> {
    const { database } = this.platform;
    // Checked before the slow hash, and again under the lock.
    requireRoom(invitation);
    await requireUnlikeOthers(database.prisma, account.username);
    const draft = await draftPerson(account);
    const token = await changeRoster(database, async (tx) => {
      const current = await requireInvitation(tx, invitation.code);
      await requireUnlikeOthers(tx, draft.username);
      await createByLink(tx, current, draft, draft.id);
      return this.roster.sessions.open(draft.id, device, tx);
    });
    await this.roster.directory.changed([draft.id]);
    return { userId: draft.id, token };
  }

  /** The same form again, after a lost answer or a second tap, is a sign-in, and is guarded as one. */
  private async repeat({ courseId }: Invitation, { name, username, password }: NewAccount, from: Arrival) {
    const where = { username, name, homeId: courseId, courses: { some: { courseId } } };
    if (!(await this.platform.database.prisma.user.count({ where }))) return null;
    return this.roster.accounts.signIn(username, password, from).catch((error: unknown) => {
      if (hasReason(error, 'WRONG_CREDENTIALS')) return null;
      throw error;
    });
  }
}
