import { LRUCache } from 'lru-cache';
import type { Strategy } from '../definition/strategy.ts';

/** For each of the two shelves that can fill up. The largest solution takes about 1.2 MB. */
export const SHELF_BYTES = 32 * 1024 * 1024;

/** Whose rules they are. Each has a shelf, so what students ask for never pushes out what a class is playing. */
export type Shelf = 'presets' | 'teachers' | 'students';

const bounded = () =>
  new LRUCache<string, Strategy>({ maxSize: SHELF_BYTES, sizeCalculation: ({ bytes }) => bytes });

export class StrategyCache {
  private readonly shelves = {
    presets: new Map<string, Strategy>(),
    teachers: bounded(),
    students: bounded(),
  };

  get(key: string): Strategy | undefined {
    const { presets, teachers, students } = this.shelves;
    return presets.get(key) ?? teachers.get(key) ?? students.get(key);
  }

  isOnlyForStudents(key: string): boolean {
    return this.shelves.students.has(key);
  }

  set(shelf: Shelf, key: string, strategy: Strategy): void {
    this.shelves.students.delete(key);
    this.shelves[shelf].set(key, strategy);
  }

  get bytes(): number {
    const { presets, teachers, students } = this.shelves;
    return [...presets.values()].reduce(
      (sum, { bytes }) => sum + bytes,
      teachers.calculatedSize + students.calculatedSize,
    );
  }
}
