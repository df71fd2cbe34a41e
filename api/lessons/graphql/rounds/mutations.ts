import { builder, SIGNED_IN } from '../../../graphql/builder.ts';
import { viewerOf } from '../../../graphql/context.ts';
import { SeatingType } from '../../../play/graphql/kinds.ts';
import { REQUEST_ID, TURN_SECONDS } from '../../../play/graphql/resolving.ts';
import { CardSourceType, GameSetupInput } from '../../../play/graphql/setup.ts';
import { COUNTDOWN_SECONDS } from '../../rounds/countdown/countdown.ts';
import type { RoundInPlay } from '../../rounds/round-in-play.ts';
import { DEFAULT_TABLE_SIZE, GAMES_EACH, MOST_PLAYED_BY_HAND, type Rounds } from '../../rounds/rounds.ts';
import { ownLesson, ownRound, roundIdArg } from '../resolving.ts';
import { RoundFormatType, roundSetupFrom } from './format.ts';
import { RoundType } from './round.ts';

const StartInput = builder.inputType('RoundStartInput', {
  description:
    'A round for all who have joined. An option that the game or the seating has no use for is ignored.',
  fields: (t) => ({
    lessonId: t.id({ required: true, description: 'An open lesson with no round under way.' }),
    game: t.field({
      type: GameSetupInput,
      description: 'The game and its house rules. Give this or `format`.',
    }),
    seating: t.field({
      type: SeatingType,
      description: "Who meets whom. The game's usual way unless given.",
    }),
    format: t.field({
      type: RoundFormatType,
      description: 'The game and the seating in one word. The rules are standard unless `game` gives them.',
    }),
    gamesEach: t.int({ description: `One unless given, ${GAMES_EACH.max} at most.` }),
    turnSeconds: t.int({ description: TURN_SECONDS }),
    countdownSeconds: t.int({
      description: `Time for the whole round, from ${COUNTDOWN_SECONDS.min} to ${COUNTDOWN_SECONDS.max}. At zero its running games are abandoned. No limit unless given.`,
    }),
    tableSize: t.int({
      description: `For TABLES: as many seats as the game allows, ${DEFAULT_TABLE_SIZE} unless given. Bots fill empty ones.`,
    }),
    coach: t.boolean({ description: 'Whether players may ask for advice. False unless given.' }),
    teacherBot: t.boolean({
      description: `Whether a bot moves for the teacher. Unless given, it does for more than ${MOST_PLAYED_BY_HAND} students.`,
    }),
    cardSource: t.field({
      type: CardSourceType,
      description: 'For a game that takes dealers. RANDOM unless given.',
    }),
    dealerIds: t.idList({
      description:
        'The members of Department Head who deal, and who sit the round out. All of them unless given.',
    }),
    requestId: t.string({ description: REQUEST_ID }),
  }),
});

builder.mutationFields((t) => {
  const command = (description: string, run: (rounds: Rounds, inPlay: RoundInPlay) => Promise<void>) =>
    t.field({
      type: RoundType,
      description,
      authScopes: SIGNED_IN,
      args: roundIdArg,
      async resolve(_root, { roundId }, context) {
        const round = await ownRound(context, roundId);
        await run(context.services.lessons.rounds, round.inPlay);
        return round;
      },
    });

  return {
    roundStart: t.field({
      type: RoundType,
      description:
        'Seats everyone and starts their first games. A next game starts as the last ends; with a clock, once its ' +
        'players have acknowledged the result or a few seconds have passed. For whoever runs the lesson.',
      authScopes: SIGNED_IN,
      args: { input: t.arg({ type: StartInput, required: true, description: 'What to play, and how.' }) },
      async resolve(_root, { input }, context) {
        const room = await ownLesson(context, input.lessonId);
        const { lessons, play } = context.services;
        const round = { ...input, ...roundSetupFrom(play.registry, input) };
        return { room, inPlay: await lessons.rounds.start(viewerOf(context), room, round) };
      },
    }),
    roundPause: command('Holds every move and clock of the round.', (rounds, round) =>
      rounds.setPaused(round, true),
    ),
    roundResume: command('Lets a paused round go on.', (rounds, round) => rounds.setPaused(round, false)),
    roundEnd: command('Ends the round now and abandons its running games.', (rounds, round) =>
      rounds.end(round),
    ),
    roundReleaseDealers: command("Switches the round's remaining cards to RANDOM.", (rounds, round) =>
      rounds.releaseDealers(round),
    ),
    roundSetTeacherBot: t.field({
      type: RoundType,
      description: "Gives all the teacher's seats in the round to a bot, or takes them back.",
      authScopes: SIGNED_IN,
      args: { ...roundIdArg, on: t.arg.boolean({ required: true, description: 'True for the bot.' }) },
      async resolve(_root, { roundId, on }, context) {
        const round = await ownRound(context, roundId);
        await context.services.lessons.rounds.setTeacherBot(round.room, round.inPlay, on);
        return round;
      },
    }),
  };
});
