import { formatName } from '../../../lessons/rounds/titles.ts';
import { t as running } from '../../../lessons/running.messages.ts';
import { stepKind } from '../kind.ts';
import { t } from '../steps.messages.ts';
import Details from './Details.svelte';
import Form from './Form.svelte';
import { type RoundSettings, roundsAmong } from './settings.ts';
import Stage from './Stage.svelte';

export const roundStep = stepKind<RoundSettings>({
  kind: 'round',
  icon: 'cards',
  name: () => t.round,
  title: ({ game, seating }) => formatName({ kind: game }, seating),
  // Like the round before it, since a lesson mostly changes one thing at a time.
  blank: ({ kind, standard, seatings }, earlier) =>
    roundsAmong(earlier).at(-1) ?? {
      game: kind,
      rules: { ...standard },
      seating: seatings.find((seating) => seating !== 'AGAINST_TEACHER') ?? 'AGAINST_TEACHER',
      gamesEach: 1,
      tableSize: null,
      turnSeconds: null,
      countdownSeconds: null,
      coach: false,
      teacherBot: null,
      cardSource: 'RANDOM',
    },
  Form,
  Details,
  Stage,
  stagedIn: ['READY'],
  begin: () => t.startRound,
  finish: () => running.end,
  warning: () => running.endBody,
});
