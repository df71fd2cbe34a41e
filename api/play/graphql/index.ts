import '../process/graphql.ts';
import './history.ts';
import './kinds.ts';
import './mutations.ts';
import './queries.ts';
import './tasks.ts';
import './table/invitations.ts';
import './table/timeouts.ts';
