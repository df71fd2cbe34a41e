const QUESTION = `id text choices min max step unit predicts revealed shown answerCount myAnswer counts
  distribution { median mean outliers bins { from to count } } round { number }`;

export const ASK = `mutation ($input: QuestionAskInput!) { questionAsk(input: $input) { ${QUESTION} } }`;
export const ANSWER = `mutation ($id: ID!, $value: Float!) { questionAnswer(questionId: $id, value: $value) { ${QUESTION} } }`;
export const REVEAL = `mutation ($id: ID!) { questionReveal(questionId: $id) { ${QUESTION} } }`;
export const READ_QUESTION = `query ($id: ID!) { question(id: $id) { ${QUESTION} } }`;
export const WATCH_PHONE = `subscription ($id: ID!) { myPlace(lessonId: $id) { gameId questions { ${QUESTION} } } }`;
export const WATCH_BOARD = `subscription ($id: ID!) { lesson(id: $id) { shownQuestion { ${QUESTION} } } }`;

export const LUCK_OR_SKILL = { text: 'Luck or skill?', choices: ['Luck', 'Skill', 'Both'] };

export const askOf = ({ teacher, id }, input = LUCK_OR_SKILL) =>
  teacher.get(ASK, { input: { lessonId: id, ...input } });

export const predict = (lesson, kind, more = {}) =>
  askOf(lesson, { text: 'What do you expect?', prediction: { kind, ...more } });

/** The refusal's reason, or undefined if there was none. */
export const reasonOf = async (client, query, variables) =>
  (await client.send(query, variables)).errors?.[0].extensions.reason;
