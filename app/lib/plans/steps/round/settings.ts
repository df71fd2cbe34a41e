import type { Rules } from '../../../games/rules/setup.ts';
import type { Seating } from '../../../lessons/documents.ts';
import type { Step } from '../../documents.ts';

export type RoundSettings = {
  game: string;
  rules: Rules;
  seating: Seating;
  gamesEach: number;
  tableSize: number | null;
  turnSeconds: number | null;
  countdownSeconds: number | null;
  coach: boolean;
  teacherBot: boolean | null;
  cardSource: 'RANDOM' | 'DEALER';
};

export const roundsAmong = (steps: readonly Step[]) =>
  steps.filter(({ kind }) => kind === 'round').map(({ settings }) => settings as RoundSettings);
