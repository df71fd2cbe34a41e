import './lines.ts';
import './matches.ts';
import './practice.ts';
