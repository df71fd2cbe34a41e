import { fold } from '../../../platform/text.ts';
import type { ColumnKind } from '../reading.ts';

/** The heading under which our own export lists groups. */
export const ALL_GROUPS = 'All groups';

/** Where a file has two columns of one kind, the heading that comes first here wins. */
const HEADINGS: Record<Exclude<ColumnKind, 'GROUP_PART'>, string> = {
  NAME: `full name, student name, name of student, student's name, pupil name, learner name, participant name,
    first and last name, first name / last name, first name / surname, last name / first name, name and surname,
    name, names, student, pupil, learner, participant, фио, фио ребенка, фио полностью, фамилия имя отчество,
    фамилия имя, фамилия и имя, имя фамилия, имя и фамилия, фамилия ио, фи, полное имя, студент, ученик, учащийся,
    обучающийся, слушатель, участник, 姓名, 學生姓名, 学生姓名, 学员姓名, 中文姓名, 全名, 学生, nombre completo, nom complet,
    display name, sortable name, teacher name, фио преподавателя, 教师姓名`,
  GIVEN_NAME: `first name, given name, given names, forename, forenames, first, legal first name, first middle,
    preferred first name, имя, имя отчество, 名, 名字, vorname, prénom, nombre`,
  FAMILY_NAME: `last name, family name, surname, last, legal last name, legal surname, фамилия, 姓, 姓氏,
    nachname, familienname, nom, nom de famille, apellido, apellidos`,
  PATRONYMIC: `patronymic, middle name, отчество, отчество или второе имя`,
  USERNAME: `username, login, login id, sis login id, login name, user login, user principal name, netid, account,
    user, логин, имя пользователя, учетная запись, sis 登录 id, 登录 id, 用户名, 登录名, 账号, 帐号, 登录账号,
    benutzername, anmeldename`,
  ID_NUMBER: `id number, student id, student number, student no, student id number, sis user id, identifier,
    sid, user number, org defined id, teacher number, sis id, user id, pupil id, admission number, matriculation number,
    admission no, adm no, matric no, registration number, reg no, candidate number, uid, код учащегося, код студента, № студ. билета, № зач. книжки,
    номер студ. билета, номер зач. книжки, студ. билет, 学生 id, sis 用户 id, 學號, id-nummer,
    numéro d’identification, número de id,
    индивидуальный номер, идентификационный номер, номер зачетной книжки, № зачетной книжки, зачетная книжка,
    номер зачетки, № зачетки, зачетка, номер студенческого билета, № студенческого билета, студенческий билет,
    номер студенческого, табельный номер, личный номер, идентификатор, id студента, 学号, 学生学号, 学籍号, 工号,
    学工号, 学号/工号, 学生编号, id号, matrikelnummer, roll number, roll no, sourced id, id, 编号`,
  EMAIL: `email, email address, school email, primary email, mail, адрес электронной почты, электронная почта,
    эл. почта, почта, электронный адрес, email地址, 电子邮件, 电子邮件地址, 电子邮箱, 邮箱, 邮箱地址, 電子郵件,
    e-mail-adresse, courriel, adresse de courriel, correo, dirección de correo, correo electrónico`,
  GROUP: `group, group name, class, class name, section, section name, cohort, homeroom, tutor group, form,
    группа, шифр группы, академическая группа, учебная группа, номер группы, № группы, подгруппа, класс, когорта, раздел,
    глобальная группа, секция, 班级, 班級, 班级名称, 班, 班别, 专业班级, 年级班级, 行政班, 行政班级, 教学班, 所在班级,
    分组, 组, 组别, 群组, gruppe, klasse, classe, groupe, grupo`,
  GROUP_LIST: `${ALL_GROUPS}, groups, cohorts, classes, sections, группы, 小组, gruppen, groupes, grupos`,
  IGNORED: `№, № п/п, 序号, password, пароль, 密码`,
};

/** Drops what varies between exports: case, spacing, punctuation and remarks such as "[Required]". */
export const headingKey = (cell: string): string =>
  fold(cell).replace(/(?<=.)(\[.*?\]|\(.*?\))|[^\p{L}\p{N}]/gu, '');

const KNOWN = new Map(
  Object.entries(HEADINGS).flatMap(([kind, list]) =>
    list.split(',').map((heading, rank) => [headingKey(heading), { kind: kind as ColumnKind, rank }]),
  ),
);

/** "Фамилия студента" and "Pupil surname" say no more than "Фамилия" and "Surname". */
const WHOSE = /^(student|pupil|learner)|^学生|(студента|ученика|учащегося|обучающегося|слушателя|участника)$/;

/** A heading with one of these words is not about who a person is or which class they are in. */
export const BESIDE_THE_POINT =
  /parent|guardian|mother|father|teacher|tutor(?!ial)|manager|seat|passport|program|major|term|date|submit|advis|contact|recovery|secondary|phone|mobile|birth|^age|blood|ethnic|year|floor|room|course|org|school|code$|sourcedids|score|grade|родител|матер|отца|куратор|руководител|представител|телефон|рожд|здоров|家长|电话|手机|宿舍|身份证/;

function recognise(cell: string): { kind: ColumnKind; rank: number } | undefined {
  if (cell.length > 80) return undefined;
  const key = headingKey(cell);
  if (key === 'student' && cell.includes('#')) return KNOWN.get('studentnumber');
  const known = KNOWN.get(key) ?? KNOWN.get(key.replace(WHOSE, ''));
  if (known || BESIDE_THE_POINT.test(key)) return known;
  // Moodle numbers its columns (group1, cohort2), and registrars qualify theirs ("Lab section").
  if (/^(group|cohort|class|section|группа|班级)\d+$|(section|group)$/.test(key)) return KNOWN.get('group');
  if (/^(фио|фамилияимяотчество)/.test(key)) return KNOWN.get('участник');
  // Two languages in one cell: "姓名 Name", "Группа / Group".
  const halves = /^([a-z]+)([^a-z\d]+)$|^([^a-z\d]+)([a-z]+)$/.exec(key)?.slice(1).filter(Boolean) ?? [];
  const [first, second] = halves.map((half) => KNOWN.get(half));
  return first?.kind === second?.kind ? first : undefined;
}

export const isName = (kind = ''): boolean => ['NAME', 'GIVEN_NAME', 'FAMILY_NAME'].includes(kind);

/** What each column holds, going by this row as the header; undefined under an unknown heading. */
export function kindsByHeading(row: string[]): (ColumnKind | undefined)[] {
  const found = row.map(recognise);
  const kinds = found.map((each, index) => {
    if (!each || each.kind.startsWith('GROUP')) return each?.kind;
    const isOutranked = found.some(
      (other, at) => other?.kind === each.kind && (other.rank - each.rank || at - index) < 0,
    );
    return isOutranked ? 'IGNORED' : each.kind;
  });
  const name = kinds.indexOf('NAME');
  const heading = headingKey(row[name] ?? '');
  const [given, family] = [kinds.includes('GIVEN_NAME'), kinds.includes('FAMILY_NAME')];
  // Beside "Surname", "Name" is the other half.
  if (heading === 'name' && given !== family) kinds[name] = given ? 'FAMILY_NAME' : 'GIVEN_NAME';
  if ((given || family) && /sortable|teacher|преподавателя|教师/.test(heading)) kinds[name] = 'IGNORED';
  return kinds;
}

/** How far down a header is looked for. */
export const TOP_ROWS = 50;
/** What a heading of names adds to a row's strength, which is otherwise its number of known kinds. */
export const NAMES_STRENGTH = 10;

function strengthOf(row: string[], top: string[][]): number {
  const kinds = kindsByHeading(row);
  const known = new Set(kinds.filter(Boolean)).size;
  // One known word may also be a title ("Class; 7B") or somebody's role ("Student").
  const at = kinds.findIndex((kind) => kind && !kind.startsWith('GROUP'));
  const repeats = top.filter((other) => other !== row && other[at] === row[at]).length > top.length / 3;
  if (known < 2 && (at < 0 || repeats || row.join().includes('@'))) return 0;
  return known + (kinds.some(isName) ? NAMES_STRENGTH : 0);
}

/** The row near the top that looks most like a header, as a spreadsheet numbers it; 0 when there is none. */
export function findHeader(rows: string[][]) {
  return rows
    .slice(0, TOP_ROWS)
    .map((header, at, top) => ({ header, row: at + 1, strength: strengthOf(header, top) }))
    .reduce((best, next) => (next.strength > best.strength ? next : best), {
      header: [],
      row: 0,
      strength: 0,
    });
}
