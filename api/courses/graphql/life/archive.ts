import { builder } from '../../../graphql/builder.ts';
import { viewerOf } from '../../../graphql/context.ts';
import { MANAGERS } from '../../../roster/graphql/managing.ts';
import { exportCourse } from '../../archiving/course-export.ts';
import { courseIdArg } from '../mutations.ts';

builder.queryField('courseExport', (t) =>
  t.string({
    description:
      "A ZIP file in base64: the course's roster, its records, and both exports of each lesson but rehearsals. For its staff.",
    authScopes: MANAGERS,
    extensions: { load: 'heavy' },
    args: {
      ...courseIdArg,
      semicolons: t.arg.boolean({
        description: 'Semicolons and decimal commas, as the Russian Excel expects.',
      }),
    },
    async resolve(_root, { courseId, semicolons }, context) {
      const zip = await exportCourse(context.services, viewerOf(context), courseId, semicolons ? ';' : ',');
      return zip.toString('base64');
    },
  }),
);
