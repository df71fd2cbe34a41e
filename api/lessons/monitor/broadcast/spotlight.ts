/** A game stays at least this long, so that the room can find its bearings. */
export const DWELL_MS = 7000;
/** A result, or a sharp fall in tension, stays this long. */
export const LINGER_MS = 4000;
/** Another game takes a running one's place only if it is tenser by this much. */
const MARGIN = 0.1;

export interface GameAtTable {
  readonly gameId: string;
  /** Its party's number. */
  readonly table: number;
}

/** All that the choice of games goes by. None of it is secret. */
export interface Sighting extends GameAtTable {
  readonly tension: number;
}

interface Slot extends Sighting {
  readonly heldUntil: number;
  readonly ended: boolean;
}

/** A few places on a screen. They go to the tensest games, and each changes hands only now and then. */
export class Spotlight {
  private slots: Slot[] = [];

  constructor(private readonly size: number) {}

  /** `running` has every running game of the round. A game keeps its place in the list for as long as it is in it. */
  follow(running: readonly Sighting[], now: number): readonly Sighting[] {
    const byId = new Map(running.map((game) => [game.gameId, game]));
    const slots = this.slots.map((slot) => updated(slot, byId.get(slot.gameId), now));
    const ranked = running.toSorted((a, b) => b.tension - a.tension || a.table - b.table);
    const bestFor = (place: number) =>
      ranked.find(({ table }) => slots.every((slot, at) => at === place || slot.table !== table));
    const seat = (game: Sighting): Slot => ({ ...game, heldUntil: now + DWELL_MS, ended: false });

    for (let game; slots.length < this.size && (game = bestFor(slots.length));) slots.push(seat(game));
    const worth = ({ ended, tension }: Slot) => (ended ? -Infinity : tension + MARGIN);
    for (const [place, slot] of [...slots.entries()].toSorted(([, a], [, b]) => a.tension - b.tension)) {
      const rival = now >= slot.heldUntil && bestFor(place);
      if (rival && rival.tension > worth(slot)) slots[place] = seat(rival);
    }
    return (this.slots = slots);
  }
}

function updated(slot: Slot, game: Sighting | undefined, now: number): Slot {
  const lingering = Math.max(slot.heldUntil, now + LINGER_MS);
  if (!game) return slot.ended ? slot : { ...slot, ended: true, tension: -1, heldUntil: lingering };
  const fell = game.tension < slot.tension - MARGIN;
  return { ...game, ended: false, heldUntil: fell ? lingering : slot.heldUntil };
}
