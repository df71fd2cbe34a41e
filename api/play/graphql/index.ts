import './history.ts';
import './mutations.ts';
import './queries.ts';
import './tasks.ts';
