/** One seat's way to the goal. */
export interface Runner {
  readonly points: number;
  /** What the turn under way would add, and may yet lose. */
  readonly atStake: number;
}

export interface Race {
  readonly goal: number;
  /** By seat. */
  readonly runners: readonly Runner[];
}

/** How a game is shown to a room. It is handed the view of someone who has no seat, so it can give nothing away. */
export interface Spectating<View = unknown> {
  /** How near a running game is to being decided, from 0 to 1. A sharp fall is a moment that the room should see. */
  tension(view: View): number;
  /** For a game that is a race to a goal. */
  race?(view: View): Race;
}
