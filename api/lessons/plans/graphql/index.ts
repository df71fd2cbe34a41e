import './library.ts';
import './running.ts';
