import { anyRole, builder } from '../../graphql/builder.ts';
import { viewerOf } from '../../graphql/context.ts';
import { REQUEST_ID } from '../../play/graphql/resolving.ts';
import { CourseType } from '../graphql/course.ts';
import { withNewRights } from '../graphql/mutations.ts';
import { copyCourse } from './copy.ts';

builder.mutationField('courseCopy', (t) =>
  t.field({
    type: CourseType,
    description:
      'A course for next term, which the caller alone owns. It has the same sections, plans and homework, and no students, lessons, results or link. For owners.',
    authScopes: anyRole('TEACHER'),
    args: {
      id: t.arg.id({ required: true, description: 'The course to copy. It may be archived.' }),
      title: t.arg.string({ required: true, description: 'What the copy is called.' }),
      requestId: t.arg.string({ description: REQUEST_ID }),
    },
    resolve(_root, request, context) {
      const { database, roster } = context.services;
      const parts = { database, directory: roster.directory };
      return withNewRights(context, copyCourse(parts, viewerOf(context), request));
    },
  }),
);
