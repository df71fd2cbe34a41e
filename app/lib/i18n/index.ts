export { common } from './common.messages.ts';
export * from './format.ts';
export { groupName, roleNames } from './groups.messages.ts';
export { type Language, language, LANGUAGES } from './language.svelte.ts';
export { messages, textFor, type Translation } from './messages.ts';
export { type Blanks, type Reasons, refusalText } from './refusals.ts';
