import { builder } from '../../../graphql/builder.ts';
import { SeatingType } from '../../../play/graphql/kinds.ts';
import { GameConnection, gamePage, gamePageArgs } from '../../../play/graphql/queries.ts';
import { CardSourceType, GameSetupType } from '../../../play/graphql/setup.ts';
import { usesDealers } from '../../rounds/parties.ts';
import type { PartyInPlay } from '../../rounds/round-in-play.ts';
import { formatOf, roundSetupOf } from '../../rounds/setup.ts';
import type { RoundOf } from '../resolving.ts';
import { RoundFormatType } from './format.ts';

const RoundStateType = builder.enumType('RoundState', {
  description: 'How far a round has come.',
  values: {
    RUNNING: { description: 'Its games are being played.' },
    PAUSED: { description: 'Moves, clocks and new games are on hold.' },
    ENDED: { description: 'Played out, or ended by the teacher or its countdown.' },
  } as const,
});

const sumOver = ({ inPlay }: RoundOf, count: (party: PartyInPlay) => number) =>
  [...inPlay.parties.values()].reduce((sum, party) => sum + count(party), 0);

export const RoundType = builder.objectRef<RoundOf>('Round').implement({
  description: 'Games of one kind for everyone in a lesson. It ends by itself with its last game.',
  fields: (t) => ({
    id: t.id({ description: 'Identifies the round.', resolve: ({ inPlay }) => inPlay.id }),
    number: t.int({ description: 'From 1 in each lesson.', resolve: ({ inPlay }) => inPlay.round.number }),
    format: t.field({
      type: RoundFormatType,
      description: 'Its game and its seating.',
      resolve: ({ inPlay }) => formatOf(inPlay.round),
    }),
    setup: t.field({
      type: GameSetupType,
      description: 'What is played, and by which rules.',
      resolve: ({ inPlay }, _args, { services }) => roundSetupOf(services.play.registry, inPlay.round),
    }),
    seating: t.field({
      type: SeatingType,
      description: 'Who meets whom.',
      resolve: ({ inPlay }) => inPlay.round.seating,
    }),
    state: t.field({
      type: RoundStateType,
      description: 'How far it has come.',
      resolve({ inPlay: { round } }) {
        if (round.endedAt) return 'ENDED';
        return round.paused ? 'PAUSED' : 'RUNNING';
      },
    }),
    gamesEach: t.int({
      description: 'How many games each participant plays.',
      resolve: ({ inPlay }) => inPlay.round.gamesEach,
    }),
    tableSize: t.int({ description: 'Seats in each game.', resolve: ({ inPlay }) => inPlay.round.tableSize }),
    turnSeconds: t.int({
      nullable: true,
      description: 'The time for each move. Null without a clock.',
      resolve: ({ inPlay }) => inPlay.round.turnSeconds,
    }),
    coach: t.boolean({
      description: 'Whether players may ask for advice.',
      resolve: ({ inPlay }) => inPlay.round.coach,
    }),
    teacherBot: t.boolean({
      description: "Whether a bot moves for the teacher's seats.",
      resolve: ({ inPlay }) => inPlay.round.teacherBot,
    }),
    cardSource: t.field({
      type: CardSourceType,
      description: 'Where its cards come from now. RANDOM for a game that takes no dealers.',
      resolve: ({ inPlay }) => (usesDealers(inPlay.round) ? 'DEALER' : 'RANDOM'),
    }),
    startedAt: t.field({
      type: 'DateTime',
      description: 'When it started.',
      resolve: ({ inPlay }) => inPlay.round.startedAt,
    }),
    endedAt: t.field({
      type: 'DateTime',
      nullable: true,
      description: 'Null while it is under way.',
      resolve: ({ inPlay }) => inPlay.round.endedAt,
    }),
    cutShort: t.boolean({
      description: 'Whether the teacher or its countdown ended it, which abandons its running games.',
      resolve: ({ inPlay }) => inPlay.round.cutShort,
    }),
    gamesPlanned: t.int({
      description:
        'How many games it comes to in all. Latecomers add to it, and a game that is played afresh counts once.',
      resolve: (round) => sumOver(round, ({ gamesPlanned }) => gamesPlanned),
    }),
    gamesEnded: t.int({
      description: 'How many of them are finished or abandoned.',
      resolve: (round) => sumOver(round, ({ gamesEnded }) => gamesEnded),
    }),
    gamesPlayed: t.int({
      description: 'How many of those count as played for anyone, as in a record.',
      resolve: (round) => sumOver(round, ({ gamesPlayed }) => gamesPlayed),
    }),
    games: t.field({
      type: GameConnection,
      description: 'Its games that the viewer may see, newest first.',
      args: gamePageArgs,
      resolve: ({ inPlay }, args, context) => gamePage(context, { ...args, roundId: inPlay.id }),
    }),
  }),
});
