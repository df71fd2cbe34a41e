// One line a game. Importing a game's folder also adds its types and mutations to the schema.
export { greed } from './greed/index.ts';
export { twentyOne } from './twenty-one/index.ts';
