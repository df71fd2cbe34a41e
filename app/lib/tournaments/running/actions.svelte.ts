import { graphql, mutation } from '../../api/index.ts';
import { language } from '../../i18n/index.ts';
import { confirm } from '../../ui/overlays/confirm.svelte.ts';
import { download } from '../../ui/sharing/download.ts';
import { CloseTournament, RunAgain, type Tournament } from '../documents.ts';
import { t as shared, titleOf } from '../tournaments.messages.ts';
import { t } from './running.messages.ts';

const Delete = graphql(`
  mutation DeleteTournament($tournamentId: ID!) {
    tournamentDelete(tournamentId: $tournamentId)
  }
`);

const Export = graphql(`
  query ExportTournament($tournamentId: ID!, $semicolons: Boolean) {
    tournamentExport(tournamentId: $tournamentId, semicolons: $semicolons)
  }
`);

/** What a teacher does to a tournament, from its page, the desk or the projector. */
export function tournamentActions(tournament: () => Tournament) {
  const [closing, repeating, deleting, exporting] = [
    mutation(CloseTournament),
    mutation(RunAgain),
    mutation(Delete),
    mutation(Export),
  ];
  const which = () => ({ tournamentId: tournament().id });

  return {
    get pending() {
      return closing.pending || repeating.pending || deleting.pending || exporting.pending;
    },
    async close() {
      const [asked, { entryCount = 0, isHomework }] = [which(), tournament()];
      const body = `${t.closeBody(shared.entries(entryCount))} ${isHomework ? t.closeEarly : ''}`;
      if (await confirm({ title: t.closeTitle, body, action: t.close })) await closing.run(asked);
    },
    /** Resolves to the next run's id. */
    runAgain: async () => (await repeating.run(which()))?.tournamentRunAgain.id,
    /** Resolves to whether it is gone. */
    async delete() {
      const asked = which();
      const question = { title: t.deleteTitle, body: t.deleteBody, action: t.delete, danger: true };
      return (await confirm(question)) && !!(await deleting.run(asked));
    },
    async export() {
      // Excel in Russian splits at semicolons.
      const file = await exporting.run({ ...which(), semicolons: language.current === 'ru' });
      if (file) download(`${titleOf(tournament())}.csv`, file.tournamentExport);
    },
  };
}
