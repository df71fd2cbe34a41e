import { builder } from '../../graphql/builder.ts';
import { languageArg, ProcessDiagramType } from '../../play/process/graphql.ts';
import { LessonType } from '../graphql/lesson.ts';
import { diagramsOf } from './event-log.ts';

builder.objectField(LessonType, 'processDiagrams', (t) =>
  t.field({
    type: [ProcessDiagramType],
    description: 'The diagrams that its rounds have been played by, each once. They go with its event log.',
    args: languageArg,
    resolve: (room, { language }, { services }) => diagramsOf(services.play.registry, room, language ?? 'en'),
  }),
);
