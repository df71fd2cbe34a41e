// To drop a person is worse than to list a title, so no word here is a usual name.
import { isTable, isWide } from '../cells.ts';

/** How offices head and sign a list. */
export const OFFICE_LINE = new RegExp(
  `[:：]$|^[^:：\\d]{1,30}(: |：)|_{3}|^#|^:?[-=*]{3,}:?$|(^|\\s)(список|ведомость|учебный год|roster|(class|student) list|list of)(\\s|$)|名单|名册|学年|` +
    `^(class|group|section|period|year|grade|группа|класс|班级)[\\s:：].*\\d|^\\d+\\s*\\S{0,3}\\s*(класс|курс|班)|\\d.?班$|` +
    `^(зам(\\.|еститель) ?(декана|директора)|завуч|декан|директор|куратор|староста|классный руководитель|班主任|制表人?|generated|exported|printed)([\\s:：]|$)|^page \\d`,
  'i',
);

const words = (list: string) => `(?<![\\p{L}-])(${list.trim().split(/\s+/).join('|')})(?![\\p{L}-])`;

const SCHOOL_WORD = new RegExp(
  [
    words(`students pupils participants attendees attendance names classes seminars? workshop lectures? tutorial
      lessons? course semester cohort intake school college university academy department faculty club group team
      introduction theory maths? mathematics statistics probability economics physics chemistry biology science
      history psychology algebra calculus studies roll.call for`),
    words(`студенты ученики учащиеся участники слушатели (под)?групп[аы] класса? курс семинар занятие урок лекция
      семестр факультет кафедра школа лицей гимназия колледж университет институт сош кружок теория математика
      статистика экономика физика информатика`),
    `['’]s class$|(.[班组]|年级|学期|..[中小大]学|..学生|数学|学[院校]|课程|专业|统计|概率论?)$`,
  ].join('|'),
  'iu',
);

/** A year, a date, a course's number or a class such as "7B" or "ЭК-21", but not after a full name or in a login. */
const SCHOOL_NUMBER =
  /^(?!(\p{Lu}[\p{L}'’-]*\p{Ll},? ){2}|[a-z._]+\d+$).*(\d{3}|(^|\s)\d{1,2} ?\p{L}(\s|$)|\p{L}-\d|№ ?\d)/u;

/** A name that looks like a formula or like code is still a name. */
const PROSE = /^[\p{L}\d][\p{L}\d\s.,'’"«»/&()（）№–—-]*$/u;

/** "Monday seminar", "Economics 101": it names a class rather than a person. */
export function namesAClass(text: string): boolean {
  // "Ann Lee, Maths" and "Ann Lee (Maths)" are about a person.
  const [start = ''] = text.split(/,| [(–—-]/, 1);
  return text.length < 200 && PROSE.test(text) && (SCHOOL_WORD.test(start) || SCHOOL_NUMBER.test(text));
}

export const isTitle = (text: string): boolean => OFFICE_LINE.test(text) || namesAClass(text);

const PLAIN_NAME = /^(\p{Lu}[\p{L}'’-]+,? ?){2,3}$|^\p{sc=Han}{2,3}$/u;

/** The titles of a list without headings: up to three at its top or after a gap, and what stands over its columns. */
export function titleRows(rows: string[][]): Set<number> {
  // A row of several cells is no title, and "?" stands for it.
  const lines = rows.map((row) => (isWide(row) ? '?' : row.join('')));
  const titles = new Set<number>();
  lines.forEach((line, at) => {
    const opens = !lines[at - 1] || (titles.has(at - 1) && !(lines[at - 2] && lines[at - 3]));
    if (opens && isTitle(line)) titles.add(at);
  });
  // Where most lines name a class ("Team Red", "Team Blue"), they are the players.
  const others = lines.filter((line, at) => line && !titles.has(at));
  if (others.filter(namesAClass).length >= others.length / 2) titles.clear();
  const above = isTable(rows) ? rows.slice(0, rows.findIndex(isWide)) : [];
  above.forEach(([first = ''], at) => PLAIN_NAME.test(first.slice(0, 40)) || titles.add(at));
  return titles;
}

const BOILERPLATE =
  /(class|student) list|list of|roster|список( (студентов|учеников|учащихся))?|(学生)?(名单|花?名册)|^(sheet|лист|工作表|list) ?\d*$/gi;

/** What is left of a title or a sheet's name to call a group by. */
export const groupIn = (title: string): string =>
  title.replace(BOILERPLATE, '').replace(/^[\s\p{Pd}:：,#=*]+|[\s\p{Pd}:：,=*]+$/gu, '');
