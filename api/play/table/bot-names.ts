import { fold } from '../../platform/text.ts';
import type { Bot, Table } from './table.ts';

const NAMES: Record<Bot, string> = {
  PERFECT: 'Perfect bot',
  CAUTIOUS: 'Cautious bot',
  RECKLESS: 'Reckless bot',
  WRITTEN: 'Written strategy',
};

/** The name of a bot's own seat. Namesakes are numbered in playing order, past any name that was typed for a seat. */
export function botNameOf({ seats, header }: Table, seat: number): string {
  const style = seats[seat]?.bot ?? 'PERFECT';
  const name = NAMES[style];
  const alike = seats.flatMap(({ ownerId, bot }, index) => (ownerId === null && bot === style ? index : []));
  const isFree = (candidate: string) => header.seatNames.every((typed) => fold(typed) !== fold(candidate));
  if (alike.length === 1 && isFree(name)) return name;
  return seats.map((_, index) => `${name} ${index + 1}`).filter(isFree)[alike.indexOf(seat)] ?? name;
}
