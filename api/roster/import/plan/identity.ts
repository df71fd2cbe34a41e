// Who each row is. Whatever might make one person of two, or two of one, becomes a question.
import { groupBy } from '../../../platform/structures/collections.ts';
import { mapInTurns } from '../../../platform/structures/map-in-turns.ts';
import { isStaff, isStaffRole } from '../../people/person.ts';
import { usernameKey } from '../../people/usernames.ts';
import type { ProblemReason } from '../problems.ts';
import type { ListedPerson } from '../reading.ts';
import type { KnownPerson, NamedGroup } from './known.ts';
import { areAlike, isOrdinaryChange, looseKey } from './names.ts';
import { usernameStem } from './username-stem.ts';

/** `named` has the file's groups, and the one that everybody is put into. */
export type Row = ListedPerson & { words: string[]; named: NamedGroup[] };

/** What shows that a row is a known person, from the surest proof to the least. */
const PROOFS = ['ANSWER', 'USERNAME', 'OTHER_ID', 'ID_RENAMED', 'ALL_GROUPS', 'CLASS', 'NAME'] as const;
type Evidence = (typeof PROOFS)[number] | 'KNOWN_ID' | 'DOUBT' | 'SOMEONE_ELSE';

/** Thousands of namesakes must not each be compared with all the others. */
const MOST_COMPARED = 200;

const idsOf = ({ username, idNumber, email }: Row | KnownPerson) =>
  [username, idNumber, email].flatMap((id) => (id ? usernameKey(id) : []));
const sharesId = (row: Row, other: Row | KnownPerson) => idsOf(row).some((id) => idsOf(other).includes(id));
const shapeOf = (id: string) => (id.includes('@') ? 'address' : /\d{3}/.test(id) ? 'number' : 'login');
const hasClass = ({ named, groups }: Row) => named.slice(0, groups.length).some(({ builtIn }) => !builtIn);
const holdsAll = (row: Row, person: KnownPerson) => row.named.every(({ id }) => person.groupIds.includes(id));

/** Teachers choose logins apart, so two courses may each have an "ann" or a 10001. */
export const fitsStranger = ({ words, username }: Row, person: KnownPerson): boolean =>
  areAlike(words, person.words) ||
  (isOrdinaryChange(words, person.words) && username?.replace(/\d+$/, '') !== words[0]);

type List = { isRepeat: boolean; isRenumbered: boolean; byNameAlone: boolean };

function weigh(row: Row, person: KnownPerson, list: List): Evidence {
  const isSameName = row.words.join() === person.words.join();
  const classes = row.named.filter(({ builtIn }) => !builtIn);
  const sharesClass = classes.some(({ nameKey }) => person.classKeys.includes(nameKey));
  const isElsewhere = classes.length > 0 && person.classes.length > 0 && !sharesClass;
  if (person.isHidden) return person.isForeign ? 'USERNAME' : 'KNOWN_ID';
  if (person.isForeign && !person.isManaged && person.username === row.username)
    return fitsStranger(row, person) ? 'USERNAME' : 'KNOWN_ID';
  if (row.answer?.personId === person.id) return 'ANSWER';
  if (person.username === row.username && (isSameName || !person.isManaged)) return 'USERNAME';

  if (sharesId(row, person)) {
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
    if (list.byNameAlone || (list.isRepeat && isAsBefore)) return 'NAME';
  }
  // Two numbers, two logins or two addresses tell apart namesakes of two classes.
  // One of each does not, nor a username that we made.
  const given = idsOf(person).filter((id) => id.replace(/\d+$/, '') !== usernameStem(person.name));
  const hasOtherId = idsOf(row).some((id) => given.map(shapeOf).includes(shapeOf(id)));
  return hasOtherId && isElsewhere && !list.isRenumbered ? 'SOMEONE_ELSE' : 'DOUBT';
}

/** A pupil is never taken for a member of staff by name, and an id never tells a teacher whose it is. */
const mayBeByName = (row: Row, person: KnownPerson) =>
  areAlike(row.words, person.words) &&
  (person.isManaged || !row.username) &&
  (!isStaff(person) || person.roles.includes('STUDENT') || row.named.some(({ role }) => isStaffRole(role)));

/** The people whom each row may be, each with the evidence. */
async function findLeads(rows: Row[], people: KnownPerson[], byNameAlone: boolean) {
  const held = await mapInTurns(people, (person) => idsOf(person).map((id) => ({ id, person })));
  const byId = groupBy(held.flat(), ({ id, person }) => person.isManaged && id);
  const byUsername = new Map<string | null, KnownPerson>(people.map((person) => [person.username, person]));
  const byName = groupBy(people, ({ words, isHidden }) => !isHidden && looseKey(words));
  const isKnown = ({ words }: Row) => byName.has(looseKey(words));
  const withNewIds = rows.filter((row) => row.username && !idsOf(row).some((id) => byId.has(id)));
  // Most new ids go with known names when a school renumbers. Every name is known when a file comes twice.
  const isRenumbered = withNewIds.filter(isKnown).length > Math.max(1, withNewIds.length / 2);
  const list = { isRenumbered, isRepeat: rows.every(isKnown), byNameAlone };

  return mapInTurns(rows, (row) => {
    const holders = idsOf(row).flatMap((id) => byId.get(id)?.slice(0, MOST_COMPARED) ?? []);
    const namesakes = byName.get(looseKey(row.words))?.slice(0, MOST_COMPARED) ?? [];
    const found = [byUsername.get(row.username) ?? [], holders.map(({ person }) => person)].flat();
    const all = new Set([...found, ...namesakes.filter((person) => mayBeByName(row, person))]);
    const leads = [...all].map((person) => ({ person, by: weigh(row, person, list) }));
    return { ...row, leads, isKnown: namesakes.length > 0, match: undefined as KnownPerson | undefined };
  });
}

/** Each row with its match, or its question, or neither if it is someone new. */
export async function identify(listed: Row[], people: KnownPerson[], byNameAlone: boolean) {
  const rows = await findLeads(listed, people, byNameAlone);
  const namesakes = groupBy(rows, ({ words }) => words.join());
  const contentOf = ({ words, named }: Row) => [words, named.map(({ id }) => id).sort()].join();
  const alikeRows = groupBy(rows, contentOf);
  const claimed = new Set<KnownPerson>();
  const fussiestFirst = rows.toSorted((a, b) => b.named.length - a.named.length);
  const rowsWith = (...kinds: Evidence[]) =>
    rows.filter(({ leads }) => leads.some(({ by }) => kinds.includes(by))).length;
  // Where most known ids are other people's, a shared given name is chance and no change of surname.
  const idsClash = rowsWith('KNOWN_ID') > Math.max(1, rowsWith('USERNAME', 'OTHER_ID'));
  for (const proof of PROOFS) {
    if (proof === 'ID_RENAMED' && idsClash) continue;
    // Surer proofs that left a choice are a question, and so is a new name that may be somebody else's.
    const against: Evidence[] = PROOFS.slice(0, PROOFS.indexOf(proof));
    if (proof === 'ID_RENAMED') against.push('DOUBT');
    const open = fussiestFirst.filter(({ match, leads, answer }) => !match && leads[0] && !answer?.isNew);
    await mapInTurns(open, (row) => {
      const free = row.leads.filter(({ person }) => !claimed.has(person));
      const found = free.flatMap(({ person, by }) => (by === proof ? person : []));
      if (found.length === 0 || free.some(({ by }) => against.includes(by))) return;
      // Among several, it does not matter who is who only if all are listed and nothing happens to them.
      const alike = alikeRows.get(contentOf(row)) ?? [row];
      if (found.length === 1) row.match = found[0];
      else if (found.length <= alike.length - alike.indexOf(row))
        row.match = found.find((person) => person.name === row.name && holdsAll(row, person));
      if (row.match) claimed.add(row.match);
    });
  }

  return mapInTurns(rows, (row) => {
    const free = row.match ? [] : row.leads.filter(({ person }) => !claimed.has(person));
    const [first = row, second] = namesakes.get(row.words.join()) ?? [];
    function ask(): ProblemReason | undefined {
      const isTaken = row.leads.some(({ person }) => person.username === row.username);
      if (isTaken || free.some(({ by }) => by.includes('ID'))) return 'KNOWN_ID';
      if (row.answer?.personId || free.some(({ by }) => by !== 'SOMEONE_ELSE'))
        return row.username ? 'KNOWN_NAME' : 'NAMESAKE';
      const isAsFirst = row.username ? sharesId(row, first) : !hasClass(row) && !hasClass(first);
      return first !== row && isAsFirst ? 'LISTED_TWICE' : undefined;
    }
    const question = row.match || row.answer?.isNew ? undefined : ask();
    const candidates = free.flatMap(({ person }) => (person.isManaged || !row.username ? person : []));
    const hasNamesake = !row.match && !row.username && (!!second || row.isKnown);
    const otherRow = question === 'LISTED_TWICE' ? first.row : undefined;
    return { ...row, question, candidates, hasNamesake, otherRow };
  });
}
