import type { Rules } from '../../../games/rules/setup.ts';
import { t as running } from '../../../tournaments/running/running.messages.ts';
import { t } from '../../../tournaments/tournaments.messages.ts';
import { stepKind } from '../kind.ts';
import Details from './Details.svelte';
import Form from './Form.svelte';
import Stage from './Stage.svelte';

export type TournamentSettings = { title: string; game: string; rules: Rules; again: boolean };

export const tournamentStep = stepKind<TournamentSettings>({
  kind: 'tournament',
  icon: 'trophy',
  name: () => t.kind,
  title: ({ title, again }) => (again ? running.titledAgain(title) : title),
  // After a tournament, the usual next one is its second run.
  blank({ kind, standard }, earlier) {
    const before = earlier.findLast((step) => step.kind === 'tournament')?.settings as
      TournamentSettings | undefined;
    return before
      ? { ...before, again: true }
      : { title: t.tournament, game: kind, rules: { ...standard }, again: false };
  },
  Form,
  Details,
  Stage,
  paged: true,
  finish: () => running.close,
  warning: () => running.noMoreEntries,
});
