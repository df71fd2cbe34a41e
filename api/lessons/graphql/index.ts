import './debrief/operations.ts';
import './game.ts';
import './joining.ts';
import './lesson-operations.ts';
import './monitor.ts';
import './participant-mutations.ts';
import './place.ts';
import './rounds/mutations.ts';
