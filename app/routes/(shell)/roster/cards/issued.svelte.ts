import { graphql, mutation, type ResultOf, session } from '$lib/api/index.ts';
import { toast } from '$lib/ui/overlays/toasts.svelte.ts';
import { t } from './cards.messages.ts';

const IssueCards = graphql(`
  mutation IssueCards($userIds: [ID!]!, $onlyMissing: Boolean) {
    signInCardsIssue(userIds: $userIds, onlyMissing: $onlyMissing) {
      userId
      name
      username
      code
    }
  }
`);

export type Card = ResultOf<typeof IssueCards>['signInCardsIssue'][number];

let latest = $state.raw<{ issuer: unknown; cards: readonly Card[] }>();

let printed: unknown;

export const notePrinted = (): void => void (printed = latest);

/** A reload would lose a whole class's codes. */
export function warnIfUnprinted(event: BeforeUnloadEvent): void {
  if (issuedCards().length > 0 && printed !== latest) event.preventDefault();
}

/** The server keeps no codes, so the latest cards exist only here, until a reload, and only for their issuer. */
export const issuedCards = (): readonly Card[] =>
  latest && latest.issuer === session.user?.id ? latest.cards : [];

/** Undefined, after saying why, when there are no cards to show. */
export async function issueCards(
  userIds: string[],
  onlyMissing: boolean,
): Promise<readonly Card[] | undefined> {
  const cards = (await mutation(IssueCards).run({ userIds, onlyMissing }))?.signInCardsIssue;
  if (cards?.length === 0) toast(t.noneMissing, 'info');
  if (!cards?.length) return undefined;
  latest = { issuer: session.user?.id, cards };
  return cards;
}
