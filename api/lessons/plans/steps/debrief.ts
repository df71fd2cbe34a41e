import * as v from 'valibot';
import type { Step } from '../plan.ts';
import { stepKind } from './kind.ts';

const TOPICS = ['predictions', 'choices', 'mistakes', 'seats', 'draws', 'luck', 'comparison'];

export const WHOLE_DEBRIEF: Step = { kind: 'debrief', minutes: null, notes: '', settings: {} };

export const debriefStep = stepKind({
  name: 'debrief',
  settings: v.strictObject({
    /** With none, all. */
    topics: v.pipe(
      v.nullish(v.array(v.picklist(TOPICS)), []),
      v.transform((given) => TOPICS.filter((topic) => given.includes(topic))),
    ),
    /** The last is all the course's earlier rounds with the same rules. */
    beside: v.nullish(v.picklist(['NOTHING', 'PREVIOUS_ROUND', 'EARLIER_ROUNDS']), 'NOTHING'),
  }),

  /** The round of the plan's last round step or, if that was skipped, the last one played. Then the one beside it. */
  subjectIds({ room, earlier, settings }) {
    const ended = room.rounds.filter(({ round }) => round.endedAt).map(({ id }) => id);
    const [last, previous] = earlier.filter(({ kind }) => kind === 'round').toReversed();
    const roundId = last?.madeId ?? ended.at(-1);
    if (!roundId) return [];
    const besideId = previous?.madeId ?? ended[ended.indexOf(roundId) - 1];
    const paired = settings.beside === 'PREVIOUS_ROUND' && besideId && besideId !== roundId;
    return paired ? [roundId, besideId] : [roundId];
  },
});
