import type { Spectating } from '../../play/definition/spectating.ts';
import type { HandView, View } from './view.ts';

/** A hand that has not stood may always take one more. */
const NEARLY_DONE = 0.9;

export const spectating: Spectating<View> = {
  /** By what the room can see: who has stood, and how many cards lie on the table. */
  tension({ hands, houseRules: { limit, lowestCard, highestCard } }) {
    const meanCard = (lowestCard + highestCard) / 2;
    const done = ({ standing, cardCount }: HandView) =>
      standing ? 1 : Math.min(NEARLY_DONE, (cardCount * meanCard) / limit);
    return hands.reduce((sum, hand) => sum + done(hand), 0) / hands.length;
  },
};
