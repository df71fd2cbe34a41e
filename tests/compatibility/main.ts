// npm run fixtures: keeps this release's schema, a backup and a database for later releases to be tested on.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { scratchDirectory } from '../../api/platform/host/scratch.ts';
import { COURSE_FIXTURES, makeCourseFixtures } from './course/make.ts';
import { FIXTURES, LESSON_FIXTURES, RELEASE, makeFixtures } from './fixtures.ts';
import { INTERRUPTED_FIXTURES, makeInterruptedLesson } from './interrupted/make.ts';
import { makeLessonFixtures } from './lessons.ts';

const directory = join(FIXTURES, RELEASE);
if (existsSync(directory)) {
  console.error(
    `${directory} exists. Raise the version in package.json, or delete it if it was never released.`,
  );
  process.exit(1);
}
await makeFixtures(directory, scratchDirectory().path);
await makeLessonFixtures(join(LESSON_FIXTURES, RELEASE), scratchDirectory().path);
await makeInterruptedLesson(join(INTERRUPTED_FIXTURES, RELEASE), scratchDirectory().path);
await makeCourseFixtures(join(COURSE_FIXTURES, RELEASE), scratchDirectory().path);
console.log(`Wrote the fixtures of ${RELEASE} in tests/compatibility.`);
