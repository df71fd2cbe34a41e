// Who each row is. Whatever might make one person of two, or two of one, becomes a question.
import { groupBy } from '../../../platform/structures/collections.ts';
import { mapInTurns } from '../../../platform/structures/map-in-turns.ts';
import { fold } from '../../../platform/text.ts';
import { isStaff, isStaffRole } from '../../people/person.ts';
import { usernameKey } from '../../people/usernames.ts';
import type { ProblemReason } from '../problems.ts';
import type { ListedPerson, RowCorrection } from '../reading.ts';
import type { KnownPerson, NamedGroup } from './known.ts';
import { areAlike, isOrdinaryChange, looseKey } from './names.ts';
import { usernameStem } from './username-stem.ts';

/** `named` has the file's groups, and the one that everybody is put into. */
export type Row = ListedPerson & { words: string[]; named: NamedGroup[]; answer?: RowCorrection };

/** What shows that a row is a known person, from the surest proof to the least. */
const PROOFS = ['ANSWER', 'USERNAME', 'OTHER_ID', 'ID_RENAMED', 'ALL_GROUPS', 'CLASS', 'NAME'] as const;
type Evidence = (typeof PROOFS)[number] | 'KNOWN_ID' | 'DOUBT' | 'SOMEONE_ELSE';

/** Thousands of namesakes must not each be compared with all the others. */
const MOST_COMPARED = 200;

const idsOf = ({ username, idNumber, email }: Row | KnownPerson) =>
  [username, idNumber, email].flatMap((id) => (id ? usernameKey(id) : []));
const shapeOf = (id: string) => (id.includes('@') ? 'address' : /\d{3}/.test(id) ? 'number' : 'login');
const hasClass = ({ named, groups }: Row) => named.slice(0, groups.length).some(({ builtIn }) => !builtIn);
const holdsAll = (row: Row, person: KnownPerson) => row.named.every(({ id }) => person.groupIds.includes(id));

/** Teachers choose logins apart, so two courses may each have an "ann" or a 10001. */
export const fitsStranger = ({ words, username }: Row, person: KnownPerson): boolean =>
  areAlike(words, person.words) ||
  (isOrdinaryChange(words, person.words) && username?.replace(/\d+$/, '') !== words[0]);

/** What the list as a whole suggests. */
interface Setting {
  /** Every name is known, as when a file is imported twice. */
  isRepeat: boolean;
  /** Most new ids go with known names, as when a school renumbers. */
  isRenumbered: boolean;
  byNameAlone: boolean;
}

function weigh(row: Row, person: KnownPerson, { isRepeat, isRenumbered, byNameAlone }: Setting): Evidence {
  const isSameName = row.words.join() === person.words.join();
  const sharesClass = row.named.some(
    ({ id, name, builtIn }) =>
      !builtIn && (person.groupIds.includes(id) || person.outsideClasses?.includes(fold(name))),
  );
  const isElsewhere = row.named.some(({ builtIn }) => !builtIn) && person.classes.length > 0 && !sharesClass;
  if (person.isHidden) return person.isForeign ? 'USERNAME' : 'KNOWN_ID';
  if (person.isForeign && !person.isManaged && person.username === row.username)
    return fitsStranger(row, person) ? 'USERNAME' : 'KNOWN_ID';
  if (row.answer?.personId === person.id) return 'ANSWER';
  if (person.username === row.username && (isSameName || !person.isManaged)) return 'USERNAME';

  if (idsOf(row).some((id) => idsOf(person).includes(id))) {
    if (isSameName) return 'OTHER_ID';
    const isOtherNumber =
      new Set([row, person].flatMap(({ idNumber }) => idNumber?.toLowerCase() ?? [])).size > 1;
    // Brothers and sisters may share an address, and classes a short id.
    if (isOtherNumber) return person.username === row.username ? 'KNOWN_ID' : 'SOMEONE_ELSE';
    const mayClash = isElsewhere && !/\d{5}|@/.test(row.username ?? '');
    const isSame = areAlike(row.words, person.words) && row.words.length > 1 && person.words.length > 1;
    return isSame || (isOrdinaryChange(row.words, person.words) && !mayClash) ? 'ID_RENAMED' : 'KNOWN_ID';
  }
  if (!row.username && isSameName && !row.answer?.personId) {
    if (sharesClass) return holdsAll(row, person) ? 'ALL_GROUPS' : 'CLASS';
    // A name alone is trusted only where nothing comes of it.
    const isAsBefore =
      holdsAll(row, person) && !person.classes[0] && (person.isEnrolled || !person.isForeign);
    if (byNameAlone || (isRepeat && isAsBefore)) return 'NAME';
  }
  // Two numbers, two logins or two addresses tell apart namesakes of two classes.
  // One of each does not, nor a username that we made.
  const given = idsOf(person).filter((id) => id.replace(/\d+$/, '') !== usernameStem(person.name));
  const hasOtherId = idsOf(row).some((id) => given.map(shapeOf).includes(shapeOf(id)));
  return hasOtherId && isElsewhere && !isRenumbered ? 'SOMEONE_ELSE' : 'DOUBT';
}

/** A pupil is never taken for a member of staff by name, and an id never tells a teacher whose it is. */
const mayBeByName = (row: Row, person: KnownPerson) =>
  areAlike(row.words, person.words) &&
  (person.isManaged || !row.username) &&
  (!isStaff(person) || person.roles.includes('STUDENT') || row.named.some(({ role }) => isStaffRole(role)));

/** Each row with its match, or its question, or neither if it is someone new. */
export async function identify(rows: Row[], people: KnownPerson[], byNameAlone: boolean) {
  const held = await mapInTurns(people, (person) => idsOf(person).map((id) => ({ id, person })));
  const byId = groupBy(held.flat(), ({ id, person }) => person.isManaged && id);
  const byUsername = new Map<string | null, KnownPerson>(people.map((person) => [person.username, person]));
  const byName = groupBy(
    people.filter(({ isHidden }) => !isHidden),
    ({ words }) => looseKey(words),
  );
  const isKnown = ({ words }: Row) => byName.has(looseKey(words));
  const withNewIds = rows.filter((row) => row.username && !idsOf(row).some((id) => byId.has(id)));
  const isRenumbered = withNewIds.filter(isKnown).length > Math.max(1, withNewIds.length / 2);
  const setting = { isRepeat: rows.every(isKnown), isRenumbered, byNameAlone };

  const cases = await mapInTurns(rows, (row) => {
    const holders = idsOf(row).flatMap((id) => byId.get(id)?.slice(0, MOST_COMPARED) ?? []);
    const namesakes = byName.get(looseKey(row.words))?.slice(0, MOST_COMPARED) ?? [];
    const found = [byUsername.get(row.username) ?? [], holders.map(({ person }) => person)].flat();
    const all = new Set([...found, ...namesakes.filter((person) => mayBeByName(row, person))]);
    const leads = [...all].map((person) => ({ person, by: weigh(row, person, setting) }));
    const content = [row.words, row.named.map(({ id }) => id).sort()].join();
    return { row, leads, content, match: undefined as KnownPerson | undefined };
  });
  const twins = groupBy(cases, ({ row }) => row.words.join());
  const alikeRows = groupBy(cases, ({ content }) => content);
  const claimed = new Set<KnownPerson>();
  const fussiestFirst = cases.toSorted((a, b) => b.row.named.length - a.row.named.length);
  const rowsWith = (...kinds: Evidence[]) =>
    cases.filter(({ leads }) => leads.some(({ by }) => kinds.includes(by))).length;
  // Where most known ids are other people's, a shared given name is chance and no change of surname.
  const idsClash = rowsWith('KNOWN_ID') > Math.max(1, rowsWith('USERNAME', 'OTHER_ID'));
  for (const proof of PROOFS) {
    if (proof === 'ID_RENAMED' && idsClash) continue;
    const open = fussiestFirst.filter(({ row, match, leads }) => !match && leads[0] && !row.answer?.isNew);
    await mapInTurns(open, (each) => {
      const free = each.leads.filter(({ person }) => !claimed.has(person));
      // Surer proofs that left a choice are a question, and so is a new name that may be somebody else's.
      const against: Evidence[] = PROOFS.slice(0, PROOFS.indexOf(proof));
      if (free.some(({ by }) => against.includes(by) || (by === 'DOUBT' && proof === 'ID_RENAMED'))) return;
      const found = free.flatMap(({ person, by }) => (by === proof ? person : []));
      // Among several, it does not matter who is who only if all are listed and nothing happens to them.
      const alike = alikeRows.get(each.content) ?? [each];
      const unchanged = found.find((person) => person.name === each.row.name && holdsAll(each.row, person));
      if (found.length === 1) each.match = found[0];
      else if (found.length <= alike.length - alike.indexOf(each)) each.match = unchanged;
      if (each.match) claimed.add(each.match);
    });
  }

  return mapInTurns(cases, ({ row, leads, match }) => {
    const free = match ? [] : leads.filter(({ person }) => !claimed.has(person));
    const [{ row: first } = { row }, second] = twins.get(row.words.join()) ?? [];
    const isAsFirst = row.username
      ? idsOf(row).some((id) => idsOf(first).includes(id))
      : !hasClass(row) && !hasClass(first);
    function ask(): ProblemReason | undefined {
      if (byUsername.has(row.username) || free.some(({ by }) => by.includes('ID'))) return 'KNOWN_ID';
      if (row.answer?.personId || free.some(({ by }) => by !== 'SOMEONE_ELSE'))
        return row.username ? 'KNOWN_NAME' : 'NAMESAKE';
      return first !== row && isAsFirst ? 'LISTED_TWICE' : undefined;
    }
    const question = match || row.answer?.isNew ? undefined : ask();
    const candidates = free.flatMap(({ person }) => (person.isManaged || !row.username ? person : []));
    const hasNamesake = !match && !row.username && (!!second || isKnown(row));
    const otherRow = question === 'LISTED_TWICE' ? first.row : undefined;
    return { ...row, match, question, candidates, hasNamesake, otherRow };
  });
}
