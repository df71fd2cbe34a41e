import { builder } from '../../../graphql/builder.ts';
import { viewerOf } from '../../../graphql/context.ts';
import { languageArg } from '../../../play/process/graphql.ts';
import { MANAGERS } from '../../../roster/graphql/managing.ts';
import { exportCourse } from '../../archiving/course-export.ts';
import { courseIdArg } from '../mutations.ts';

builder.queryField('courseExport', (t) =>
  t.string({
    description:
      "A ZIP file in base64: the course's roster, its records, its gradebook, and the exports of each lesson but rehearsals. For its staff.",
    authScopes: MANAGERS,
    extensions: { load: 'heavy' },
    args: {
      ...courseIdArg,
      ...languageArg,
      semicolons: t.arg.boolean({
        description: 'Semicolons and decimal commas, as the Russian Excel expects.',
      }),
    },
    async resolve(_root, { courseId, semicolons, language }, context) {
      const format = { delimiter: semicolons ? ';' : ',', language: language ?? 'en' } as const;
      const zip = await exportCourse(context.services, viewerOf(context), courseId, format);
      return zip.toString('base64');
    },
  }),
);
