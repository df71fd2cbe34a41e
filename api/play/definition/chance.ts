import { sumBy } from '../../platform/structures/collections.ts';

/** Where a game's cards or dice come from: the generator, or a person with a real pack. */
export type CardSource = 'RANDOM' | 'DEALER';

/** A card or a side of a die. Its whole-number weight says how many of them the pack or the die has. */
export interface Face {
  readonly face: number;
  readonly weight: number;
}

/** Gives the game's next draw among `count` values, from 0. */
export type Draw = (count: number) => number;

export function evenFaces(lowest: number, highest: number): Face[] {
  const faces: Face[] = [];
  for (let face = lowest; face <= highest; face++) faces.push({ face, weight: 1 });
  return faces;
}

export const totalWeight = (faces: readonly Face[]): number => sumBy(faces, ({ weight }) => weight);

export function chancesOf(faces: readonly Face[]): { face: number; chance: number }[] {
  const total = totalWeight(faces);
  return faces.map(({ face, weight }) => ({ face, chance: weight / total }));
}

/** Takes one draw. Each face, in order, answers to as many of its values as it has weight. */
export function drawFace(faces: readonly Face[], draw: Draw): number {
  let value = draw(totalWeight(faces));
  for (const { face, weight } of faces) if ((value -= weight) < 0) return face;
  throw new RangeError('The draw lies beyond the faces');
}
