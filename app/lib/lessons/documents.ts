import { graphql, type ResultOf } from '../api/index.ts';

import { SetupFields } from '../games/rules/setup.ts';
import { RunFields } from '../plans/running/fields.ts';
import { QuestionFields } from '../questions/fields.ts';
import { CountdownFields } from './countdown/countdown.ts';

const RoundFields = graphql(
  `
    fragment RoundFields on Round {
      id
      number
      seating
      setup {
        ...SetupFields
      }
      state
      startedAt
      gamesEach
      tableSize
      turnSeconds
      teacherBot
      cardSource
      gamesPlanned
      gamesEnded
      gamesPlayed
      cutShort
      countdownSeconds
      countdown {
        ...CountdownFields
      }
    }
  `,
  [SetupFields, CountdownFields],
);

/** What the desk and the projector both follow. It holds no game, and so no hand. */
export const LessonSubscription = graphql(
  `
    subscription Lesson($id: ID!) {
      lesson(id: $id) {
        id
        title
        code
        participantCount
        canRun
        isTeacher
        allowGuests
        locked
        rehearsal
        standInCount
        nextSeating
        nextSetup {
          ...SetupFields
        }
        address
        phoneTestedAt
        closedAt
        latestRound {
          ...RoundFields
        }
        shownQuestion {
          ...QuestionFields
        }
        planRun {
          ...RunFields
        }
        tournament {
          id
          openedAt
          closedAt
        }
        monitor {
          connected
          playing
          overdue
          awaitingDealer
          finished
          removed
          teacherMoves
        }
      }
    }
  `,
  [QuestionFields, RoundFields, RunFields, SetupFields],
);

export const OpenLesson = graphql(`
  mutation OpenLesson($input: LessonOpenInput!) {
    lessonOpen(input: $input) {
      id
    }
  }
`);

export const UpdateLesson = graphql(`
  mutation UpdateLesson($lessonId: ID!, $input: LessonUpdateInput!) {
    lessonUpdate(lessonId: $lessonId, input: $input) {
      id
    }
  }
`);

export const Rehearse = graphql(`
  mutation Rehearse($lessonId: ID!) {
    lessonRehearse(lessonId: $lessonId) {
      id
    }
  }
`);

export type Lesson = ResultOf<typeof LessonSubscription>['lesson'];
export type Round = ResultOf<typeof RoundFields>;
export type Seating = Round['seating'];

/** The round that is running or paused. */
export const roundUnderWay = ({ latestRound }: Pick<Lesson, 'latestRound'>): Round | null =>
  latestRound?.state === 'ENDED' ? null : latestRound;

export const playsByHand = (lesson: Lesson): boolean => {
  const round = roundUnderWay(lesson);
  return lesson.isTeacher && round?.seating === 'AGAINST_TEACHER' && !round.teacherBot;
};
