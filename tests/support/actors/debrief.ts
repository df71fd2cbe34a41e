import Papa from 'papaparse';

const FREQUENCY = '{ observed trials chance low high }';
const STUDENT = `id name games wins decisions mistakes decisionQuality classQuality measure luck skill
  worstMistake { gameId choice cost advice { best facts { name value } } }`;

export const DEBRIEF = `query ($roundId: ID!) { debrief(roundId: $roundId) {
  round { number } measure approximate games decisions mistakes decisionQuality
  choices { fact action points { band { from to } decisions chosen best } }
  commonMistakes { situation { fact from to } choice best times students cost }
  seats { seat wins ${FREQUENCY} }
  draws { source faces { face count ${FREQUENCY} } }
  students(first: 1000) { nodes { ${STUDENT} } } } }`;

export const MY_DEBRIEF = `query ($roundId: ID!) { myDebrief(roundId: $roundId) { ${STUDENT} } }`;

export const EXPORT = `query ($lessonId: ID!, $rows: ExportRows!, $round: Int, $semicolons: Boolean, $acrossRules: Boolean, $language: Language) {
  lessonExport(lessonId: $lessonId, rows: $rows, round: $round, semicolons: $semicolons, acrossRules: $acrossRules, language: $language) }`;

export const readCsv = (text) => Papa.parse(text, { header: true, skipEmptyLines: true }).data;

/** The lesson's export, as an object for each row. */
export const exported = async ({ teacher, id }, rows, more = {}) =>
  readCsv(await teacher.get(EXPORT, { lessonId: id, rows, ...more }));

export const total = (rows, valueOf) => rows.reduce((sum, row) => sum + Number(valueOf(row)), 0);
