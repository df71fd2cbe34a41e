import { builder, SIGNED_IN } from '../../graphql/builder.ts';
import { type Context, viewerOf } from '../../graphql/context.ts';
import { pageArgs, pageSize } from '../../graphql/paging.ts';
import { type Awaitable, whenReady } from '../../platform/structures/awaitable.ts';
import type { GameSetup } from '../../play/definition/definition.ts';
import { rulesOfKey } from '../../play/definition/house-rules.ts';
import { GameSetupType } from '../../play/graphql/setup.ts';
import { hasRole } from '../../roster/people/person.ts';
import { managesRoster, seesPerson } from '../../roster/permissions.ts';
import { scopeFor } from '../record-scope.ts';
import type { RuleSet, RuleSetTotals } from '../records.ts';

/** People see their own record; teachers and admins see students'. */
export const maySeeRecordOf = ({ viewer, services }: Context, id: string): Awaitable<boolean> =>
  viewer !== null &&
  (viewer.id === id ||
    (managesRoster(viewer) &&
      whenReady(
        services.roster.directory.get(id),
        (person) => !!person && hasRole(person, 'STUDENT') && seesPerson(viewer, person),
      )));

export const setupOfRuleSet = ({ services }: Context, { kind, rulesKey }: RuleSet): GameSetup => ({
  kind,
  houseRules: rulesOfKey(services.play.registry.get(kind).houseRules, rulesKey),
});

const changedIn = (totals: readonly RuleSetTotals[]) =>
  totals
    .filter(({ rulesKey }) => rulesKey !== '')
    .toSorted((a, b) => b.played - a.played || a.rulesKey.localeCompare(b.rulesKey));

async function changedRuleSets(
  context: Context,
  take: number,
  { userId, groupId, courseId }: Partial<Record<'userId' | 'groupId' | 'courseId', string | null>>,
) {
  const { records } = context.services;
  const viewer = viewerOf(context);
  if (userId == null && managesRoster(viewer))
    return groupId == null
      ? records.changedRuleSets(scopeFor(viewer, { courseId }), take)
      : changedIn(await records.ofGroup(await records.studentsOf(viewer, groupId, { courseId })));
  const id = userId ?? viewer.id;
  return groupId == null && (await maySeeRecordOf(context, id))
    ? changedIn(await records.ofPerson(id, scopeFor(viewer, { courseId }, id)))
    : [];
}

builder.queryField('playedSetups', (t) =>
  t.field({
    type: [GameSetupType],
    description:
      "What records can be asked for: each game's standard rules, then the others that were played, the most played " +
      'first. Those of the viewer or, for a teacher or an admin, of anyone whom they see. Records that are hidden add none.',
    authScopes: SIGNED_IN,
    extensions: { load: 'heavy' },
    args: {
      userId: t.arg.id({ description: "Only this person's." }),
      groupId: t.arg.id({ description: "Only this group's students'. Not together with userId." }),
      courseId: t.arg.id({ description: "Only this course's." }),
      first: pageArgs.first,
    },
    async resolve(_root, { first, ...whose }, context) {
      const size = pageSize(first);
      const standard = context.services.play.registry.all.map(({ kind }) => ({ kind, rulesKey: '' }));
      const changed = await changedRuleSets(context, size, whose);
      return [...standard, ...changed].slice(0, size).map((ruleSet) => setupOfRuleSet(context, ruleSet));
    },
  }),
);
