import { serveMatches } from '../../../play/matches/serve.ts';
import { FACTS } from '../facts.ts';
import { GreedArena } from './arena.ts';

serveMatches(FACTS, (houseRules) => new GreedArena(houseRules));
