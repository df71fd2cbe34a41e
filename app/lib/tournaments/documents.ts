import { graphql, live, type ResultOf } from '../api/index.ts';
import { SetupFields } from '../games/rules/setup.ts';

// A student's frames read nothing from the database, however many phones follow them.
const TournamentSubscription = graphql(
  `
    subscription Tournament($id: ID!, $counted: Boolean!) {
      tournament(id: $id) {
        id
        title
        status
        progress
        run
        lessonId
        isHomework
        closesAt
        mayRun
        mayEnter
        maxEntries
        entryCount @include(if: $counted)
        carriedOverCount @include(if: $counted)
        setup {
          ...SetupFields
        }
        previous {
          id
        }
        next {
          id
        }
      }
    }
  `,
  [SetupFields],
);

export type Tournament = ResultOf<typeof TournamentSubscription>['tournament'];

/** With `counted`, for its teachers, it follows the number of entries too. */
export const followTournament = (id: () => string, counted: boolean) =>
  live(TournamentSubscription, () => ({ id: id(), counted }));

export const LineFields = graphql(`
  fragment LineFields on StrategyLine {
    when {
      fact
      min
      max
    }
    chance
  }
`);

export const StandingFields = graphql(`
  fragment StandingFields on TournamentStanding {
    name
    isMine
    position
    place
    score
    againstBestPlay
    before {
      place
    }
  }
`);

export type Standing = ResultOf<typeof StandingFields>;

/** What the whole field came to, and the top of its standings. */
export const ResultsQuery = graphql(
  `
    query TournamentResults($id: ID!) {
      tournament(id: $id) {
        entryCount
        carriedOverCount
        meanAgainstBestPlay
        previous {
          meanAgainstBestPlay
        }
        bestPlay {
          place
          score
          againstWinner
        }
        bands {
          from
          to
          score
          chances
        }
        crossTable {
          rows {
            ...StandingFields
          }
          chances
        }
        tenth: standings(first: 1, after: "9") {
          nodes {
            place
            sharedBy
          }
        }
        winner: standings(first: 1) {
          nodes {
            strategy {
              ...LineFields
            }
          }
        }
      }
    }
  `,
  [StandingFields, LineFields],
);

export type Results = NonNullable<ResultOf<typeof ResultsQuery>['tournament']>;

export const CloseTournament = graphql(`
  mutation CloseTournament($tournamentId: ID!) {
    tournamentClose(tournamentId: $tournamentId) {
      id
    }
  }
`);

export const RunAgain = graphql(`
  mutation RunTournamentAgain($tournamentId: ID!) {
    tournamentRunAgain(tournamentId: $tournamentId) {
      id
    }
  }
`);
