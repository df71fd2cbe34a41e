// General detectors need sentences, and a class list may hold one short name. These ask instead
// whether the words of a decoding are spelled the way that names are. Each answers from 0 to 1.
import iconv from 'iconv-lite';

const COMMON_SURNAMES =
  '王李张刘陈杨黄赵吴周徐孙马朱胡郭何高林罗郑梁谢宋唐许韩冯邓曹彭曾肖田董袁潘于蒋蔡余杜叶程苏魏吕丁任沈姚卢姜崔钟谭陆汪范金石廖贾夏韦付方白邹孟熊秦邱江尹薛闫段雷侯龙史陶黎贺顾毛郝龚邵万钱严覃武戴莫孔向汤欧司';

const CAPITALISED = /^(Ma?c)?\p{Lu}?\p{Ll}*$/u;
const CAPITALS = /^\p{Lu}+$/u;

function asWestern(word: string): number {
  if (/^[À-ÖØ-Ý]$/.test(word)) return 0.95;
  if (!/^\p{sc=Latin}+$/u.test(word) || !/[a-z]/i.test(word) || /\P{ASCII}{4}/u.test(word)) return 0;
  return CAPITALISED.test(word) || CAPITALS.test(word) ? 1 : 0.5;
}

function asCyrillic(word: string): number {
  // A Latin look-alike typed into a Russian word is common enough to count for something.
  if (!/^[а-яёіїєґў]+$/i.test(word)) return /[а-яё]{4}/i.test(word) && CAPITALISED.test(word) ? 0.6 : 0;
  if (/^[ъыь]/i.test(word)) return 0.2;
  return CAPITALS.test(word) ? 0.92 : CAPITALISED.test(word) ? 0.98 : 0.1;
}

/** GB 2312 puts the 3,755 everyday characters first, then rarer ones; GBK adds the rarest around them. */
function commonness(character: string): number {
  const [lead = 0, trail = 0] = iconv.encode(character, 'gbk');
  if (lead < 0xb0 || trail < 0xa1) return 0.25;
  return lead < 0xd8 ? 0.9 : 0.5;
}

function asChinese(word: string): number {
  const characters = word.match(/\p{sc=Han}/gu) ?? [];
  if (characters.length === 0 || /(?!\p{sc=Han})\P{ASCII}/u.test(word)) return 0;
  const isName = word.length >= 2 && word.length <= 4 && COMMON_SURNAMES.includes(word.charAt(0));
  const mean = characters.reduce((sum, character) => sum + commonness(character), 0) / characters.length;
  return mean + (isName ? 0.1 : 0);
}

/** For plain ASCII, of which `plausibility` can say nothing. */
export const isSpelledLikeNames = (text: string): boolean =>
  text
    .trim()
    .split(/[ .,;'\r\n-]+/)
    .every((word) => /^([A-Z]?[a-z]*|[A-Z]+)$/.test(word) && (word.length < 3 || /[aeiouy]/i.test(word)));

const PUNCTUATION = /[\s‘’“”«»–—…№•·、，：；（）。]/g;

/** The mean over the words that are not plain ASCII, by length. */
export function plausibility(text: string): number {
  const words = text.replace(PUNCTUATION, ' ').match(/[A-Za-z\P{ASCII}]+/gu) ?? [];
  let score = 0;
  let length = 0;
  for (const word of words.filter((each) => /\P{ASCII}/u.test(each)).slice(0, 500)) {
    score += word.length * Math.max(asWestern(word), asCyrillic(word), asChinese(word));
    length += word.length;
  }
  return length === 0 ? 1 : score / length;
}
