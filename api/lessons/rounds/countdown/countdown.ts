import type { PlayClock } from '../../../play/clocks/play-clock.ts';
import { inRange } from '../../access.ts';
import type { Round } from '../round-in-play.ts';

export const COUNTDOWN_SECONDS = { min: 10, max: 7200 };
/** With all the time that was added. */
const MOST_SECONDS = 86_400;

export interface Countdown {
  /** Its whole length, added time included. */
  readonly seconds: number;
  /** On the wall clock, while it runs. */
  readonly endsAt: number | null;
  /** While the round is paused. */
  readonly secondsLeft: number | null;
  readonly ranOut: boolean;
}

const lengthOf = ({ countdownSeconds, addedSeconds }: Round) => (countdownSeconds ?? 0) + addedSeconds;

/** In play time. Null unless a countdown is running. */
export const deadlineOf = ({ deadline, paused, endedAt }: Round): number | null =>
  paused || endedAt ? null : deadline;

export function countdownOf(round: Round, playClock: PlayClock): Countdown | null {
  const { deadline, pausedAt, paused, ranOut } = round;
  if (deadline === null) return null;
  return {
    seconds: lengthOf(round),
    endsAt: deadlineOf(round) === null ? null : playClock.toWallTime(deadline),
    secondsLeft: paused ? Math.max(0, Math.ceil((deadline - (pausedAt ?? deadline)) / 1000)) : null,
    ranOut,
  };
}

// Each of these gives the columns to write. `now` is in play time.

export const startCountdown = (seconds: number | null, now: number) =>
  seconds === null ? {} : { deadline: now + seconds * 1000 };

export function pauseCountdown({ deadline, pausedAt }: Round, paused: boolean, now: number) {
  if (deadline === null) return {};
  return paused ? { pausedAt: now } : { pausedAt: null, deadline: deadline + now - (pausedAt ?? now) };
}

/** Adds nothing if the countdown is no longer `from` seconds long: the same request has been here before. */
export function extendCountdown(round: Round, seconds: number, from: number | null, now: number) {
  inRange('seconds', seconds, COUNTDOWN_SECONDS);
  if (from !== null && from !== lengthOf(round)) return {};
  inRange('seconds', seconds, { min: 0, max: MOST_SECONDS - lengthOf(round) });
  return {
    addedSeconds: round.addedSeconds + seconds,
    deadline: (round.deadline ?? now) + seconds * 1000,
    pausedAt: round.paused ? (round.pausedAt ?? now) : null,
  };
}
