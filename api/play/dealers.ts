import type { Directory } from '../roster/people/directory.ts';

interface Seating {
  readonly seats: readonly { readonly ownerId: string | null }[];
  readonly dealerIds?: readonly string[] | null;
}

/** Whether anyone may enter cards for these players. */
export async function hasDealer(
  directory: Directory,
  { seats, dealerIds }: Seating,
  courseId: string | null,
): Promise<boolean> {
  return (await directory.dealerIds(courseId)).some(
    (id) => (dealerIds?.includes(id) ?? true) && seats.every(({ ownerId }) => ownerId !== id),
  );
}
