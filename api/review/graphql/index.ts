import './coach.ts';
import './record.ts';
import './review.ts';
import './solution.ts';
