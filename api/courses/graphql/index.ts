import './course.ts';
import './mutations.ts';
import './open-lessons.ts';
import './outside.ts';
import './queries.ts';
import './records.ts';
import './summary.ts';
