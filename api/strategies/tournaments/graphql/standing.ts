import { builder } from '../../../graphql/builder.ts';
import { connectionOf } from '../../../graphql/paging.ts';
import { StrategyLineType } from '../../graphql/lines.ts';
import type { Standing } from '../results.ts';
import type { Band, BestPlay } from '../scoring/tally.ts';
import { linesOf } from '../store.ts';

const EarlierType = builder
  .objectRef<NonNullable<Standing['before']>>('TournamentEarlierStanding')
  .implement({
    description: "How the same person's entry did in the run before.",
    fields: (t) => ({
      place: t.exposeInt('place', { description: 'Its place then.' }),
      score: t.exposeFloat('score', { description: 'Its score then.' }),
      againstBestPlay: t.exposeFloat('againstBestPlay', { description: 'Its chance against best play.' }),
    }),
  });

const CostliestType = builder.objectRef<{ line: number | null; cost: number }>('CostliestLine').implement({
  description: 'The line of a strategy whose decisions give away most against best play.',
  fields: (t) => ({
    line: t.exposeInt('line', {
      nullable: true,
      description: 'From 1. Null for what the strategy does when no line applies.',
    }),
    cost: t.exposeFloat('cost', { description: 'The chance of winning that it gives away.' }),
  }),
});

export const StandingType = builder.objectRef<Standing>('TournamentStanding').implement({
  description: 'How one entry did. Every chance is exact, and the mean over both seats.',
  fields: (t) => ({
    name: t.exposeString('name', {
      description:
        'Its owner. "Anonymous" for someone who has since been erased, or removed from the lesson.',
    }),
    isMine: t.boolean({
      description: "Whether it is the viewer's.",
      resolve: ({ userId }, _args, { viewer }) => userId === viewer?.id,
    }),
    position: t.exposeInt('position', { description: 'Its row in the standings, from 1.' }),
    place: t.exposeInt('place', {
      description: 'From 1. Equal scores share a place, and the next is skipped.',
    }),
    sharedBy: t.int({
      description: 'How many entries have that place, this one included.',
      resolve: (standing, _args, { services }) => services.tournaments.results.sharing(standing),
    }),
    score: t.exposeFloat('score', {
      description: 'Its mean chance against every other entry. A lone entry has 0.5.',
    }),
    againstBestPlay: t.exposeFloat('againstBestPlay', { description: 'Its chance against best play.' }),
    bestReplyWins: t.exposeFloat('bestReplyWins', {
      description: 'The chance of an opponent who knows this strategy and answers it as well as can be.',
    }),
    costliestLine: t.field({
      type: CostliestType,
      nullable: true,
      description: 'Null when no line costs anything.',
      resolve: ({ costliestLine: line, costliestCost: cost }) => (cost === null ? null : { line, cost }),
    }),
    carriedOver: t.exposeBoolean('carriedOver', {
      description: 'Whether it is unrevised from the run before.',
    }),
    before: t.field({
      type: EarlierType,
      nullable: true,
      description: 'Null unless its owner was in the run before.',
      resolve: ({ before }) => before,
    }),
    strategy: t.field({
      type: [StrategyLineType],
      description: 'What was entered.',
      resolve: async ({ tournamentId, userId }, _args, { services }) =>
        linesOf(await services.tournaments.entries.of(tournamentId, userId)),
    }),
  }),
});

export const StandingConnection = connectionOf<Standing>(
  'TournamentStanding',
  StandingType,
  'A page of standings, best first.',
);

export const BestPlayType = builder.objectRef<BestPlay>('TournamentBestPlay').implement({
  description: 'How best play would have done as one more entry.',
  fields: (t) => ({
    place: t.exposeInt('place', {
      description: "Its place, once every entry's score holds its match against best play too.",
    }),
    score: t.exposeFloat('score', { description: 'Its mean chance against every entry.' }),
    againstWinner: t.exposeFloat('againstWinner', { description: 'Its chance against the first entry.' }),
  }),
});

export const BandType = builder.objectRef<Band>('TournamentBand').implement({
  description: 'Entries that lie together in the standings, as one row of a cross-table.',
  fields: (t) => ({
    from: t.exposeInt('from', { description: 'Its first position.' }),
    to: t.exposeInt('to', { description: 'Its last position.' }),
    score: t.exposeFloat('score', { description: 'The mean of their scores.' }),
    chances: t.exposeFloatList('chances', { description: 'Their mean chance against each band, in order.' }),
  }),
});

export const CrossTableType = builder
  .objectRef<{ rows: Standing[]; columns: Standing[] }>('TournamentCrossTable')
  .implement({
    description: 'A block of the table of every entry against every other.',
    fields: (t) => ({
      rows: t.field({ type: [StandingType], description: 'Best first.', resolve: ({ rows }) => rows }),
      columns: t.field({
        type: [StandingType],
        description: 'Best first.',
        resolve: ({ columns }) => columns,
      }),
      chances: t.field({
        type: t.listRef(t.listRef('Float')),
        description: 'For each row, its chance against each column, to seven digits. 0.5 against itself.',
        resolve: ({ rows, columns }, _args, { services }) =>
          services.tournaments.results.chances(rows, columns),
      }),
    }),
  });
