/** The cards that an average game of Twenty-one takes, ties included, whether played timidly or boldly. */
export const CARDS_A_GAME = 5;
