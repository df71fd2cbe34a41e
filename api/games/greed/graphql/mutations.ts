import { anyRole, builder, SIGNED_IN } from '../../../graphql/builder.ts';
import { type Context, viewerOf } from '../../../graphql/context.ts';
import type { Awaitable } from '../../../platform/structures/awaitable.ts';
import { BotStyleType } from '../../../play/graphql/player.ts';
import {
  COACH,
  moveArgs,
  PREFERRED_COURSE,
  REQUEST_ID,
  showTo,
  submit,
  TURN_SECONDS,
} from '../../../play/graphql/resolving.ts';
import { RULES } from '../../../play/graphql/setup.ts';
import {
  botSeats,
  checkSeatCount,
  requestKeyOf,
  type SeatRequest,
  type StartRequest,
} from '../../../play/starting/starter.ts';
import type { Person } from '../../../roster/people/person.ts';
import type { BotStyle } from '../../../play/definition/strategy.ts';
import { rules } from '../rules.ts';
import { atOwnDevices, KIND, onOneDevice } from '../seating.ts';
import type { View } from '../state.ts';
import { GreedGameType } from './game.ts';
import { RulesInput } from './rules.ts';

type Settings = Pick<StartRequest, 'turnSeconds' | 'coach' | 'preferredCourseId'> & {
  rules?: StartRequest['houseRules'];
  bots?: BotStyle[] | null;
  requestId?: string | null;
};

const BOTS = 'Bots who sit down after the people. A table has twelve seats in all.';

const StartInput = builder.inputType('GreedStartInput', {
  description: 'A game in which each player has their own device.',
  fields: (t) => ({
    playerIds: t.idList({ required: true, description: 'In playing order: one to twelve people.' }),
    preferredCourseId: t.id({ description: PREFERRED_COURSE }),
    rules: t.field({ type: RulesInput, description: RULES }),
    bots: t.field({ type: [BotStyleType], description: BOTS }),
    coach: t.boolean({ description: COACH }),
    turnSeconds: t.int({ description: TURN_SECONDS }),
    requestId: t.string({ description: REQUEST_ID }),
  }),
});

const OnDeviceInput = builder.inputType('GreedStartOnDeviceInput', {
  description: 'A game on one device that is passed round.',
  fields: (t) => ({
    names: t.stringList({ required: true, description: 'In playing order: one to twelve different names.' }),
    rules: t.field({ type: RulesInput, description: RULES }),
    bots: t.field({ type: [BotStyleType], description: BOTS }),
    coach: t.boolean({ description: COACH }),
    turnSeconds: t.int({ description: TURN_SECONDS }),
    requestId: t.string({ description: REQUEST_ID }),
  }),
});

async function start(
  context: Context,
  { rules: houseRules, bots, requestId, ...settings }: Settings,
  seat: (starter: Person) => Awaitable<SeatRequest[]>,
) {
  const starter = viewerOf(context);
  const plan = async () => ({
    ...settings,
    kind: KIND,
    houseRules,
    seats: [...(await seat(starter)), ...botSeats(bots ?? [])],
  });
  return showTo<View>(
    context,
    await context.services.play.starter.start(starter, requestKeyOf(starter, KIND, requestId), plan),
  );
}

builder.mutationFields((t) => {
  const move = (type: 'THROW' | 'BANK', description: string) =>
    t.field({
      type: GreedGameType,
      description,
      authScopes: SIGNED_IN,
      args: moveArgs,
      resolve: (_root, { gameId, version }, context) =>
        submit<View>(context, gameId, { type: 'MOVE', kind: KIND, command: { type }, version }),
    });

  return {
    greedStart: t.field({
      type: GreedGameType,
      description:
        'Starts a game. A teacher seats anyone; a student seats themselves and any classmates, who may decline by leaving.',
      authScopes: anyRole('TEACHER', 'STUDENT'),
      args: { input: t.arg({ type: StartInput, required: true, description: 'Who plays, and how.' }) },
      resolve: (_root, { input: { playerIds, ...settings } }, context) =>
        start(context, settings, async (starter) => {
          if (playerIds.length > rules.seatCount.max) checkSeatCount(rules.seatCount, playerIds.length);
          return atOwnDevices(starter, await context.services.roster.people.seatable(starter, playerIds));
        }),
    }),
    greedStartOnDevice: t.field({
      type: GreedGameType,
      description: 'Starts a game whose seats all belong to the caller. For anyone on the roster.',
      authScopes: (_root, _args, { viewer }) => viewer?.kind === 'MEMBER',
      args: { input: t.arg({ type: OnDeviceInput, required: true, description: 'Who plays, and how.' }) },
      resolve: (_root, { input: { names, ...settings } }, context) =>
        start(context, settings, (owner) => onOneDevice(owner, names)),
    }),
    greedThrow: move('THROW', 'Throws the dice that remain.'),
    greedBank: move('BANK', "Adds the turn's points to the total, and ends the turn."),
  };
});
