import { JOIN, OPEN } from '../../support/actors/lessons.ts';
import { ask } from '../workload.ts';

/** A teacher and a few students, who move to a new lesson before theirs reaches a limit. */
export async function newClassroom(server, size: number) {
  const people = await Promise.all(
    ['TEACHER', ...Array.from({ length: size }, () => 'STUDENT')].map((role) => server.person(role)),
  );
  return {
    /** The teacher first. */
    clientsOf: (running) => people.map(running.as),
    async openLesson([teacher, ...students]): Promise<string> {
      const { id, code } = await ask(teacher, OPEN, { input: { title: 'Torture' } });
      for (const student of students) await ask(student, JOIN, { code });
      return id;
    },
  };
}
