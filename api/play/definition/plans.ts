// The lesson plans that a game brings with it, each written once with its texts in every language.
import type { Language, Translation } from '../../platform/language.ts';

export interface ShippedStep {
  readonly kind: string;
  readonly minutes: number;
  readonly notes: Translation;
  /** As in a plan's file, but with a Translation in the place of each text. */
  readonly settings: Readonly<Record<string, unknown>>;
}

export interface ShippedPlan {
  /** Part of its id, so it must not change. */
  readonly key: string;
  /** Plans are listed by it, lowest first. */
  readonly rank: number;
  readonly title: Translation;
  readonly summary: Translation;
  readonly steps: readonly ShippedStep[];
}

/** A copy in which each Translation, however deep, is its text in that language. */
export const inLanguage = (value: unknown, language: Language): unknown =>
  JSON.parse(JSON.stringify(value, (_key, part?: Partial<Translation> | null) => part?.[language] ?? part));
