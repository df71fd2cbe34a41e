// What a text looks like to a reader, as opposed to the characters that it is made of.

/** Drawn as an empty space, though Unicode counts them as letters or symbols: Hangul fillers, blank Braille and kin. */
const BLANK = /[\u115f\u1160\u3164\uffa0\u2800\ufffc\u{1d159}\u{13441}\u{13442}]/gu;
const IGNORABLE = /[\p{Default_Ignorable_Code_Point}\ufff9-\ufffb]/gu;

const JOINING_SCRIPTS = String.raw`[^\P{L}\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\p{sc=Han}\p{sc=Hangul}]`;
/** The invisible characters that change how their neighbours are drawn. */
const SHAPING = [
  // Joiners in Persian and in India's scripts, where they may also end a word.
  String.raw`(?<=${JOINING_SCRIPTS}\p{M}{0,4})[\u200c\u200d]`,
  String.raw`(?<=\p{Extended_Pictographic}[\ufe0f\p{Emoji_Modifier}]?)\u200d(?=\p{Extended_Pictographic})`,
  String.raw`(?<=\p{Extended_Pictographic})[\ufe0e\ufe0f]|\ufe0f(?=\u20e3)`,
  String.raw`(?<=\p{sc=Han})\p{Variation_Selector}|(?<=\p{sc=Mongolian})[\u180b-\u180f]`,
  // The flags of England, Scotland and Wales.
  String.raw`\u{1f3f4}[\u{e0061}-\u{e007a}]{5}\u{e007f}`,
].join('|');
/** Left in, for `cleanLine` to refuse: without them the text would read otherwise than its writer saw it. */
const DIRECTIONS = String.raw`[\u202a-\u202e\u2066-\u2069]`;
const SHAPING_OR_IGNORABLE = new RegExp(`(${SHAPING}|${DIRECTIONS})|${IGNORABLE.source}`, 'gu');

/** Drops what is invisible and does nothing, and turns what looks like a space into one. */
export const withoutInvisibles = (text: string): string =>
  text.replaceAll(BLANK, ' ').replaceAll(SHAPING_OR_IGNORABLE, '$1');

const inkOf = (text: string): string =>
  text.replaceAll(BLANK, '').replaceAll(IGNORABLE, '').replaceAll(/\s/g, '');

/** Accents with no letter to sit on do not count. */
export const looksBlank = (text: string): boolean => !/[^\p{M}\p{Cf}]/u.test(inkOf(text));

const LOOK_ALIKES = {
  cyrillic: ['АВЕЅІЈКМНОРСТУХԚԜӀаеѕіјорсухһԁԛԝӏ', 'ABESIJKMHOPCTYXQWIaesijopcyxhdqwl'],
  greek: ['ΑΒΕΖΗΙΚΜΝΟΡΤΥΧαικνορυ', 'ABEZHIKMNOPTYXaikvopu'],
  armenian: ['ՕՍօոսհ', 'OUonuh'],
  latin: ['ɑɡıǀ', 'agil'],
  signs: ['[]{}‐‑‒–—−’‘ʼ`', "()()------''''"],
} as const;
const TO_LATIN = new Map(
  Object.values(LOOK_ALIKES).flatMap(([from, to]) => from.split('').map((letter, at) => [letter, to[at]])),
);

/** Equal for two texts that differ only in spacing, in invisible characters or in the width and style of letters. */
export const plainForm = (text: string): string => inkOf(inkOf(text).normalize('NFKC')).normalize('NFC');

/** Writes the letters of other alphabets as the Latin ones that they look like. */
export const asLatin = (text: string): string =>
  text.normalize('NFD').replaceAll(/[^a-z]/giu, (letter) => TO_LATIN.get(letter) ?? letter);
