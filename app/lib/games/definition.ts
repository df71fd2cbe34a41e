import type { Component, Snippet } from 'svelte';
import type { Document, Role } from '../api/index.ts';
import type { DebriefWording } from '../debrief/wording.ts';
import type { Guide } from '../perfect-play/guides.ts';
import type { StrategyWording } from '../strategies/wording.ts';
import type { IconName } from '../ui/icons.ts';
import type { Tone } from '../ui/tone.ts';
import type { GameFields } from './fields.ts';
import type { GameSummary } from './lists/summary.ts';
import type { GameKind } from './rules/kinds.ts';
import type { Rules } from './rules/setup.ts';
import type { Spectating } from './spectating/spectating.ts';

/** A move's mutation. It selects as little as it can, since the game's subscription brings the new state. */
export type MoveDocument = Document<unknown, { gameId: string; version: number }>;

export interface Controls {
  readonly busy: boolean;
  /** Makes the move on the version that is on show. */
  move(document: MoveDocument): Promise<void>;
}

export interface TableProps<Game> {
  game: Game;
  /** Missing in a replay. */
  controls?: Controls;
  /** What takes the place of the moves once the game has ended. */
  result?: Snippet;
  /** What goes right under the moves, such as the coach. */
  beneath?: Snippet;
}

/** What draws and explains one kind of game. */
export interface GameModule<Game extends GameFields = GameFields> {
  /** What it needs of the game's own type. GameFields comes beside it. */
  fragment: Document<Omit<Game, keyof GameFields>, never, unknown>;
  Table: Component<TableProps<Game>>;
  /** Shown on request under the table. */
  aside?: { label: () => string; load: () => Promise<{ default: Component<{ game: Game }> }> };

  /** A move of this game's own in words, given the game as it stood after it. */
  describe(step: { action: string; name: string; playerId?: string; game: Game }): string | undefined;
  leaveWarning: () => string;
}

/** What lets a teacher answer a whole class's games, one after another. */
export interface QuickTable<Game extends GameFields = GameFields> {
  fragment: GameModule<Game>['fragment'];
  Position: Component<{ game: Game }>;
  /** The bold one first. Each has a letter on the keyboard. */
  moves(): { action: string; label: string; key: string; document: MoveDocument }[];
  /** Says what those letters do. */
  keys(): string;
  /** What the teacher's move came to. */
  report(game: Game): string;
  /** The position, for those who cannot see it. */
  inWords(game: Game): string;
}

export type DealerPadProps = {
  game: GameSummary;
  /** The entry is on its way, so the request is about to go. */
  onsend?(): void;
  /** Tells the dealer what came of the entry. The pad may be gone by then. */
  report(text: string, tone: Tone): void;
};

/** The words of the form for house rules. Their values, ranges and presets come from the server. */
export interface RulesForm<Own = Rules> {
  label(rule: string): string | undefined;
  preset(name: string): string | undefined;
  /** One of the values of a rule that has a list of them. */
  choice?(value: string): string | undefined;
  /** What is wrong with values that are each within their range, by the rule to show it under. */
  clashes?(rules: Own): Partial<Record<string, string>>;
}

type Fetched<Part> = () => Promise<{ default: Part }>;

/** All that the app knows of a game. Lists need little, so the rest is fetched when it is first shown. */
export interface GameEntry<Own = Rules> {
  /** As the API names it. */
  kind: string;
  name: () => string;
  blurb: () => string;
  icon: IconName;
  /** The roles that may start it. */
  starters: Role[];
  /** Each rule's value in a few words, shown wherever it is not the standard one. */
  rulesInWords(rules: Own): Partial<Record<string, string>>;
  load: Fetched<GameModule>;
  rulesPage: Fetched<Component<{ rules: Own }>>;
  rulesForm: Fetched<RulesForm<Own>>;
  startForm?: Fetched<Component<{ game: GameKind }>>;
  guide: Fetched<Guide>;
  strategy?: Fetched<Component<{ rules: Own; game: GameKind }>>;
  written?: Fetched<StrategyWording>;
  debrief: Fetched<DebriefWording>;
  quickTable?: Fetched<QuickTable>;
  spectating?: Fetched<Spectating>;
  dealing?: {
    pad: Fetched<Component<DealerPadProps>>;
    /** Why dealers cannot serve these rules, if they cannot. */
    obstacle(rules: Own): string | undefined;
    /** About how many entries a game takes. */
    workload(rules: Own): number;
  };
}

/** Forgets the type of the game's rules. This is safe, as an entry is only handed rules of its own kind. */
export const defineEntry = <Own>(entry: GameEntry<Own>) => entry as unknown as GameEntry;

export const defineQuickTable = <Game extends GameFields>(table: QuickTable<Game>) =>
  table as unknown as QuickTable;

/** Forgets the game's own type. This is safe, as a module is only handed what its own fragment selected. */
export const defineGame = <Game extends GameFields>(module: GameModule<Game>) =>
  module as unknown as GameModule;
