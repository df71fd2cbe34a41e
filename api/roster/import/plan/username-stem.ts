import anyAscii from 'any-ascii';

/** Characters that are read otherwise as a family name than in running text. */
const SURNAME_READINGS: Record<string, string> = {
  曾: 'zeng', 单: 'shan', 解: 'xie', 仇: 'qiu', 区: 'ou', 查: 'zha', 朴: 'piao', 乐: 'yue', 翟: 'zhai', 覃: 'qin',
  缪: 'miao', 盖: 'ge', 沈: 'shen', 吕: 'lyu',
}; // prettier-ignore

const MAX_LENGTH = 24;

function romanise(name: string): string {
  const surname = SURNAME_READINGS[name.charAt(0)];
  const respelled = (surname ? surname + name.slice(1) : name).toLowerCase().replace(/(?<=^|\s)ё/g, 'yo');
  // Anything but letters and digits is dropped first, or an emoji would be spelled out.
  return anyAscii(respelled.replace(/[^\p{L}\p{N}\s]/gu, '')).toLowerCase();
}

/** "juniper.askwell", "berestnev.fedor", "yeqinglan": easy to read out and to type on any keyboard. */
export function usernameStem(name: string): string {
  const words = romanise(name)
    .split(/\s+/)
    .map((word) => word.replace(/[^a-z\d]/g, ''))
    .filter((word) => word && !/^(jr|sr|ii|iii)$/.test(word));
  // A Russian name ends in the patronymic, and "Lee, Ann Mary" in a middle name.
  const kept =
    /\p{sc=Cyrillic}|,/u.test(name) || words.length < 3 ? words.slice(0, 2) : [words[0], words.at(-1)];
  const stem = kept
    .join(/^[\p{sc=Han}\s]+$/u.test(name) ? '' : '.')
    .slice(0, MAX_LENGTH)
    .replace(/\.$/, '');
  return /[a-z]/.test(stem) && stem.length > 1 ? stem : 'student';
}

export function usernameMaker(taken: Set<string | null>): (stem: string) => string {
  const lastSuffix = new Map<string, number>();
  return (stem) => {
    let [suffix, username] = [lastSuffix.get(stem) ?? 1, stem];
    while (taken.has(username)) username = `${stem}${++suffix}`;
    lastSuffix.set(stem, suffix);
    taken.add(username);
    return username;
  };
}
