import { call, refusalOf } from './courses.ts';

export const OPEN_TOURNAMENT =
  'mutation ($input: TournamentOpenInput!) { tournamentOpen(input: $input) { id } }';
export const ENTER = `mutation ($tournamentId: ID!, $strategy: [StrategyLineInput!]!) {
  tournamentEnter(tournamentId: $tournamentId, strategy: $strategy) { id } }`;
export const CLOSE = 'mutation ($tournamentId: ID!) { tournamentClose(tournamentId: $tournamentId) { id } }';
export const RUN_AGAIN =
  'mutation ($tournamentId: ID!) { tournamentRunAgain(tournamentId: $tournamentId) { id } }';
export const WATCH_TOURNAMENT =
  'subscription ($id: ID!) { tournament(id: $id) { status progress entryCount } }';

export const takeUpTo = (max) => [{ when: [{ fact: 'sum', max }], chance: 1 }];

export function tournamentOf(teacher, id) {
  const tournament = {
    id,
    read: (fields, viewer = teacher) => call(viewer, 'Query.tournament', { id }, `{ ${fields} }`),
    /** Resolves to the reason for which it is refused, if it is. */
    enter: (student, strategy) =>
      refusalOf(student, 'Mutation.tournamentEnter', { tournamentId: id, strategy }),
    /** Waits until it is scored, and returns these fields of its standings. */
    async standings(fields = 'name place') {
      const watching = teacher.subscribe(WATCH_TOURNAMENT, { id });
      await watching.until(({ status }) => status === 'SCORED');
      watching.stop();
      return (await tournament.read(`standings(first: 1000) { nodes { ${fields} } }`)).standings.nodes;
    },
    async close(fields = undefined) {
      await teacher.get(CLOSE, { tournamentId: id });
      return tournament.standings(fields);
    },
    again: async () => tournamentOf(teacher, (await teacher.get(RUN_AGAIN, { tournamentId: id })).id),
  };
  return tournament;
}

/** At standard Twenty-one unless told otherwise. */
export async function newTournament(teacher, input) {
  const { id } = await teacher.get(OPEN_TOURNAMENT, {
    input: { title: 'Cup', game: { twentyOne: {} }, ...input },
  });
  return tournamentOf(teacher, id);
}
