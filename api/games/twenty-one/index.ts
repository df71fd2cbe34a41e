import type { GameDefinition } from '../../play/definition.ts';
import './graphql/mutations.ts';
import { rules } from './rules.ts';
import { KIND, mayRematch } from './seating.ts';

export const twentyOne: GameDefinition = { kind: KIND, rules, mayRematch };
