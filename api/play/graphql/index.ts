import './history.ts';
import './kinds.ts';
import './mutations.ts';
import './queries.ts';
import './tasks.ts';
