import './coach.ts';
import './record.ts';
import './review.ts';
