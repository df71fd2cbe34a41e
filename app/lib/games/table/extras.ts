import type { Component } from 'svelte';
import { canBuzz } from '../buzz/can-buzz.ts';
import type { GameFields } from '../fields.ts';
import { isHandedOver, isSeated } from '../lists/summary.ts';

/** A panel that another feature adds to the game page. It is fetched when `when` first holds. */
export interface Extra {
  when(game: GameFields, page: { standIn: boolean }): boolean;
  /** Right under the moves, for what is read between moves. */
  close?: boolean;
  load(): Promise<{ default: Component<{ game: GameFields }> }>;
}

/** Shown under the table and the result, in this order. */
export const extras: Extra[] = [
  {
    when: (game) => game.assignmentId !== null,
    load: () => import('../../homework/table/HomeworkNote.svelte'),
  },
  {
    when: (game) => game.coached && game.status === 'RUNNING' && isSeated(game),
    close: true,
    load: () => import('../../perfect-play/Coach.svelte'),
  },
  {
    when: (game, { standIn }) =>
      !standIn && (game.canHandOver || (game.status === 'RUNNING' && game.players.some(isHandedOver))),
    close: true,
    load: () => import('../../perfect-play/bots/HandOver.svelte'),
  },
  {
    when: (game) => game.status === 'RUNNING' && isSeated(game) && canBuzz(),
    load: () => import('../buzz/Buzz.svelte'),
  },
  {
    when: (game) => game.players.some(({ followsStrategy }) => followsStrategy),
    load: () => import('../../strategies/playing/AtTable.svelte'),
  },
  {
    when: (game) => game.status !== 'RUNNING',
    load: () => import('../../perfect-play/review/Review.svelte'),
  },
];
