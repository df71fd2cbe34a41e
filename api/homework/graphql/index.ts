import './adjusting.ts';
import './debrief.ts';
import './queries.ts';
import './setting.ts';
