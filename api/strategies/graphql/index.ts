import './lines.ts';
import './matches.ts';
import './practice.ts';
import '../tournaments/graphql/operations.ts';
