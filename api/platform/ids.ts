import { v7, validate } from 'uuid';

/** Ids sort by the time of their making, and keep indexes compact. */
export const newId = (): string => v7();

export const isId = (text: string): boolean => validate(text);
