import { serveMatches } from '../../../play/matches/serve.ts';
import { FACTS } from '../facts.ts';
import { TwentyOneArena } from './arena.ts';

serveMatches(FACTS, (houseRules) => new TwentyOneArena(houseRules));
