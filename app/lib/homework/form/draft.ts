import { serverNow } from '../../api/index.ts';
import { type GameKind, setupInput } from '../../games/rules/kinds.ts';
import type { Rules } from '../../games/rules/setup.ts';
import type { Assignment, Terms } from '../documents.ts';
import { endOfDay } from '../times/local.ts';

export const MOST_GAMES = 100;
const USUAL_GAMES = 5;
const USUAL_DAYS = 7;

/** What the form holds. A time is null while its field names no instant. */
export interface Draft extends Pick<Terms, 'title' | 'games' | 'bot' | 'coach' | 'marking'> {
  kind: string;
  rules: Rules;
  sectionIds: string[];
  /** It was set to sections that are all deleted, and is not to become the whole course's. */
  staysNarrow: boolean;
  opensLater: boolean;
  opensAt: string | null;
  dueAt: string | null;
}

const usualTimes = (now: number) => ({
  opensAt: new Date(Date.parse(endOfDay(now, 0)) + 60_000).toISOString(),
  dueAt: endOfDay(now, USUAL_DAYS),
});

export const newDraft = ({ kind, standard }: GameKind): Draft => ({
  title: '',
  kind,
  rules: standard,
  games: USUAL_GAMES,
  bot: 'PERFECT',
  coach: false,
  marking: 'COMPLETION',
  sectionIds: [],
  staysNarrow: false,
  opensLater: false,
  ...usualTimes(serverNow()),
});

export function draftOf(assignment: Assignment): Draft {
  const { title, setup, games, bot, coach, marking, sections, status, opensAt, dueAt } = assignment;
  const usual = usualTimes(serverNow());
  const opensLater = status === 'SCHEDULED';
  return {
    title,
    kind: setup.kind,
    rules: setup.rules,
    games,
    bot,
    coach,
    marking,
    sectionIds: sections?.map(({ id }) => id) ?? [],
    staysNarrow: !assignment.wholeCourse && sections?.length === 0,
    opensLater,
    opensAt: opensLater ? opensAt : usual.opensAt,
    dueAt: dueAt ?? usual.dueAt,
  };
}

export const isComplete = ({ dueAt, opensLater, opensAt }: Draft): boolean =>
  !!dueAt && (!opensLater || !!opensAt);

export function inputOf(draft: Draft, game: GameKind) {
  const { title, rules, games, bot, coach, marking, sectionIds, opensLater, opensAt, dueAt } = draft;
  return {
    title,
    game: setupInput(game, rules),
    marking,
    ...(marking !== 'ENTRY' && { games, bot, coach }),
    sectionIds: draft.staysNarrow && sectionIds.length === 0 ? null : sectionIds,
    opensAt: opensLater ? opensAt : null,
    dueAt: dueAt ?? '',
  };
}

type Input = ReturnType<typeof inputOf>;

/** Only what the teacher changed, so that a stale form undoes nothing that a colleague did meanwhile. */
export function changesBetween(before: Input, after: Input): Partial<Input> {
  const isChanged = ([name, value]: [string, unknown]) =>
    JSON.stringify(value) !== JSON.stringify(before[name as keyof Input]);
  return Object.fromEntries(Object.entries(after).filter(isChanged));
}
