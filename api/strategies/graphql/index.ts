import './lines.ts';
import './matches.ts';
