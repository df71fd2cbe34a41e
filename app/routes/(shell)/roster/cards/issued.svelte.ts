import { graphql, mutation, type ResultOf } from '$lib/api/index.ts';
import { confirm } from '$lib/ui/overlays/confirm.svelte.ts';
import { toast } from '$lib/ui/overlays/toasts.svelte.ts';
import { t } from './cards.messages.ts';

export const CardFields = graphql(`
  fragment CardFields on SignInCard {
    userId
    name
    username
    classes
    code
  }
`);

const IssueCards = graphql(
  `
    mutation IssueCards($userIds: [ID!]!, $onlyMissing: Boolean, $replaceUnprinted: Boolean) {
      signInCardsIssue(
        userIds: $userIds
        onlyMissing: $onlyMissing
        replaceUnprinted: $replaceUnprinted
        untilPrinted: true
      ) {
        ...CardFields
      }
    }
  `,
  [CardFields],
);

const Unprinted = graphql(`
  query UnprintedIds {
    users(cardUnprinted: true, first: 0) {
      managedIds
    }
  }
`);

export const MarkPrinted = graphql(`
  mutation MarkPrinted($codes: [String!]!) {
    signInCardsMarkPrinted(codes: $codes)
  }
`);

export type Card = ResultOf<typeof CardFields>;

/** Raised whenever the number of unprinted cards may have changed. */
export const cardChanges = $state({ count: 0 });

const issuing = mutation(IssueCards, { inline: true });
const listing = mutation(Unprinted);

async function issue(userIds: string[], onlyMissing: boolean, replaceUnprinted = false) {
  if (issuing.pending) return undefined;
  const cards = (await issuing.run({ userIds, onlyMissing, replaceUnprinted }))?.signInCardsIssue;
  if (issuing.error) toast(issuing.error.outcomeUnknown ? t.answerLost : issuing.error.text, 'danger');
  cardChanges.count++;
  return cards;
}

/** Undefined, after saying why, when there are no cards to show. They wait on the server until marked as printed. */
export async function issueCards(
  userIds: string[],
  onlyMissing: boolean,
): Promise<readonly Card[] | undefined> {
  const cards = await issue(userIds, onlyMissing);
  if (!cards || cards.length === userIds.length) return cards?.length ? cards : undefined;

  const answer = await listing.run({});
  const unprinted = new Set(answer?.users.managedIds);
  for (const { userId } of cards) unprinted.delete(userId);
  const stranded = userIds.filter((id) => unprinted.has(id));
  if (answer && cards.length + stranded.length === 0) toast(t.noneMissing, 'info');

  // They may be on a colleague's printer this minute, so they are never replaced unasked.
  const question = { title: t.stranded(stranded.length), body: t.strandedBody, action: t.replace };
  const more = stranded.length > 0 && (await confirm(question)) ? await issue(stranded, true, true) : [];
  const all = [...cards, ...(more ?? [])];
  return all.length > 0 ? all : undefined;
}

export const arePrinted = (count: number): Promise<boolean> =>
  confirm({ title: t.didTheyPrint(count), body: t.didTheyPrintBody, action: t.theyDid });
