import { graphql, request } from '../../api/index.ts';
import { resource } from '../../api/query.svelte.ts';
import { fetchPart } from '../../games/fetch-part.ts';
import { entryFor } from '../../games/registry.ts';
import type { PredictionKind } from '../fields.ts';
import { t } from './form.messages.ts';

const OfferedQuery = graphql(`
  query OfferedPredictions {
    gameKinds {
      kind
      predictions
    }
  }
`);

async function readOffered(kind: string) {
  const [{ gameKinds }, { threshold }] = await Promise.all([
    request(OfferedQuery, {}),
    fetchPart(entryFor({ kind }).debrief),
  ]);
  return { kinds: gameKinds.find((game) => game.kind === kind)?.predictions ?? [], threshold };
}

/** What can be predicted of a game, each with a question to start from. */
export function predictionsOf(game: () => string | null) {
  const offered = resource(game, readOffered);
  return {
    get options(): { value: PredictionKind; label: string; text: string }[] {
      const texts = {
        THRESHOLD: offered.data?.threshold?.ask() ?? '',
        FIRST_SEAT_WINS: t.askFirstSeat,
        JUDGEMENT: t.askJudgement,
      };
      return (offered.data?.kinds ?? []).map((value) => ({ value, label: t[value], text: texts[value] }));
    },
  };
}
