import './course.ts';
import './mutations.ts';
import './open-lessons.ts';
import './queries.ts';
