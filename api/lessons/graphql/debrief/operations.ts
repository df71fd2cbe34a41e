import { builder, SIGNED_IN } from '../../../graphql/builder.ts';
import { type Context, viewerOf } from '../../../graphql/context.ts';
import { Refusal } from '../../../platform/refusal.ts';
import { languageArg } from '../../../play/process/graphql.ts';
import type { Room } from '../../room.ts';
import { DebriefType, type RoundDebrief, StudentDebriefType, studentIn } from './debrief.ts';
import { lessonIdArg, taughtLesson, roundIdArg, viewerRuns } from '../resolving.ts';

const ExportRowsType = builder.enumType('ExportRows', {
  description: "What each row of a lesson's export stands for.",
  values: {
    STUDENTS: { description: 'Someone who came, or was invited and did not.' },
    DECISIONS: { description: 'A choice that a student made in an ended game.' },
    ANSWERS: {
      description: "An answer to a revealed question. These are the whole lesson's, whatever `round` says.",
    },
    EVENTS: { description: "A task of a game's process diagram that was carried out in an ended game." },
  } as const,
});

async function debriefIf(
  { services }: Context,
  roundId: string,
  allowed: (room: Room) => boolean,
): Promise<RoundDebrief | null> {
  const room = await services.lessons.rooms.ofRound(roundId);
  const inPlay = room?.rounds.find(({ id }) => id === roundId);
  if (!room || !inPlay || !allowed(room)) return null;
  const debrief = await services.debriefs.of(inPlay);
  return debrief && { ...debrief, room, inPlay };
}

builder.queryFields((t) => ({
  debrief: t.field({
    type: DebriefType,
    nullable: true,
    extensions: { load: 'heavy' },
    description: 'Null unless the round has ended and the viewer runs its lesson.',
    authScopes: SIGNED_IN,
    args: roundIdArg,
    resolve: (_root, { roundId }, context) =>
      debriefIf(context, roundId, (room) => viewerRuns(context, room)),
  }),
  myDebrief: t.field({
    type: StudentDebriefType,
    nullable: true,
    extensions: { load: 'heavy' },
    description:
      "The viewer's own summary. Null unless the round has ended and they played in it as a student.",
    authScopes: SIGNED_IN,
    args: roundIdArg,
    async resolve(_root, { roundId }, context) {
      const { id } = viewerOf(context);
      const debrief = await debriefIf(context, roundId, (room) => room.participant(id) !== undefined);
      return debrief && studentIn(debrief, id);
    },
  }),
  lessonExport: t.string({
    extensions: { load: 'heavy' },
    description:
      "A lesson's ended games as a CSV file, whose columns docs/exports.md lists. For whoever runs it.",
    authScopes: SIGNED_IN,
    args: {
      ...lessonIdArg,
      rows: t.arg({ type: ExportRowsType, required: true, description: 'Which file.' }),
      round: t.arg.int({ description: 'The number of the only round to count. All rounds unless given.' }),
      acrossRules: t.arg.boolean({
        description:
          "Adds a student's rounds together whatever their house rules. Unless given, each rule set has its own row.",
      }),
      ...languageArg,
      semicolons: t.arg.boolean({
        description: 'Semicolons and decimal commas, as the Russian Excel expects.',
      }),
    },
    async resolve(_root, { lessonId, rows, round, semicolons, acrossRules, language }, context) {
      const room = await taughtLesson(context, lessonId);
      const rounds = room.rounds.filter((inPlay) => round == null || inPlay.round.number === round);
      if (round != null && rounds.length === 0)
        throw new Refusal('NOT_FOUND', `The lesson has no round ${round}.`);
      const delimiter = semicolons ? ';' : ',';
      const request = { room, rounds, rows, delimiter, acrossRules: acrossRules ?? false, language } as const;
      return context.services.exports.write(viewerOf(context), request);
    },
  }),
}));
