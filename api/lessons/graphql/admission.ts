import { builder, SIGNED_IN } from '../../graphql/builder.ts';
import { viewerOf } from '../../graphql/context.ts';
import { live } from '../../graphql/live.ts';
import { noSuchLesson } from '../access.ts';
import { lessonTopic } from '../rooms.ts';
import { lessonIdArg } from './resolving.ts';

interface Admission {
  readonly title: string;
  readonly removed: boolean;
  readonly closed: boolean;
}

const AdmissionType = builder.objectRef<Admission>('Admission').implement({
  description:
    'Whether someone who joined a lesson is still in it. It is all that they may know once removed.',
  fields: (t) => ({
    title: t.exposeString('title', { description: "The lesson's title." }),
    removed: t.exposeBoolean('removed', { description: 'Whether the teacher has removed them.' }),
    closed: t.exposeBoolean('closed', { description: 'Whether the lesson is closed.' }),
  }),
});

builder.subscriptionField('myAdmission', (t) =>
  t.field({
    type: AdmissionType,
    description: 'Goes on when a removal has ended `myPlace`, and so tells when the viewer is let back in.',
    authScopes: SIGNED_IN,
    args: lessonIdArg,
    subscribe: (_root, { lessonId }, context) =>
      live<Admission>(context, {
        topics: () => [lessonTopic(lessonId)],
        async read() {
          const room = await context.services.lessons.rooms.get(lessonId);
          const participant = room?.participants.get(viewerOf(context).id);
          if (!room || !participant) return null;
          return { title: room.lesson.title, removed: participant.removedAt !== null, closed: !room.isOpen };
        },
        same: (sent, next) => JSON.stringify(sent) === JSON.stringify(next),
        refusal: noSuchLesson,
      }),
    resolve: (admission: Admission) => admission,
  }),
);
