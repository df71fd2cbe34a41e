import { isMixed, type Progress } from '../../../play/definition/strategy.ts';
import { type HouseRules, STANDARD } from '../house-rules.ts';
import type { CardSource, Options } from '../state.ts';
import { equilibrium } from './equilibrium.ts';
import { FaceUp } from './face-up.ts';
import { type BySeat, bySeat, type Policy, Tree } from './tree.ts';

/** One seat's choices with the opponent's sum hidden, by stage and sum. */
interface HiddenChoices {
  readonly takeCard: Float64Array;
  readonly stand: Float64Array;
  readonly takeChance: Policy;
}

export interface Equilibrium {
  /** The first player's chance before the first card. */
  readonly firstWins: number;
  readonly mixes: boolean;
  /** Null with open hands, where the choices follow from `faceUp`. */
  readonly hidden: BySeat<HiddenChoices> | null;
  readonly faceUp: FaceUp['chances'];
  /** 1 where two best players can come. Indexed as `hidden` or, with open hands, as `faceUp`. */
  readonly onPath: BySeat<Uint8Array>;
}

/** Both sources, since a game can pass from dealers to the generator. Null where the cards are not a pack's. */
export type Solution = Readonly<Record<CardSource, Equilibrium | null>>;

/** Mixing in a position less likely than this is never seen. */
const NOTICEABLE = 1e-6;

function solveHidden(tree: Tree, onProgress: Progress): Equilibrium {
  const profile = equilibrium(tree, onProgress);
  const { policies, firstWins } = profile;
  const hidden = bySeat((seat) => {
    const choices = { takeCard: tree.table(), stand: tree.table(), takeChance: policies[seat] };
    profile.visit(seat, (index, takeCard, stand) => {
      choices.takeCard[index] = takeCard;
      choices.stand[index] = stand;
    });
    return choices;
  });
  const likelihoods = profile.likelihoods();
  const mixes = bySeat((seat) =>
    policies[seat].some((chance, index) => isMixed(chance) && (likelihoods[seat][index] ?? 0) > NOTICEABLE),
  ).includes(true);
  const onPath = bySeat((seat) => Uint8Array.from(likelihoods[seat], (likelihood) => Number(likelihood > 0)));
  return { firstWins, mixes, hidden, faceUp: new FaceUp(tree, firstWins).fill(policies).chances, onPath };
}

function solveFor(options: Options, onProgress: Progress): Equilibrium {
  const tree = new Tree(options);
  if (!options.houseRules.openHands) return solveHidden(tree, onProgress);
  const open = new FaceUp(tree).fill();
  return { firstWins: open.firstWins, mixes: false, hidden: null, faceUp: open.chances, onPath: open.path() };
}

export function solve(houseRules: HouseRules, onProgress: Progress = () => {}): Solution {
  const isPack =
    houseRules.lowestCard === STANDARD.lowestCard && houseRules.highestCard === STANDARD.highestCard;
  return {
    RANDOM: solveFor({ houseRules, cardSource: 'RANDOM' }, onProgress),
    DEALER: isPack ? solveFor({ houseRules, cardSource: 'DEALER' }, () => {}) : null,
  };
}
