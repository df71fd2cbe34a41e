import { setTimeout as sleep } from 'node:timers/promises';
import { AS_INSTALLED, startFacedown } from '../facedown.js';
import { inParallel, milliseconds, repeated } from '../statistics.js';

const STUDENTS = 1000;
/** Lets the frames of one step drain before the next is timed. */
const QUIET_MS = 1000;

const OPEN = 'mutation { lessonOpen(input: { title: "Benchmark", allowGuests: true }) { id code } }';
const JOIN = 'mutation ($code: String!, $name: String) { lessonJoin(code: $code, name: $name) { token } }';
const ASK = `mutation ($id: ID!) {
  questionAsk(input: { lessonId: $id, text: "How often?", min: 0, max: 100, step: 1 }) { id } }`;
const ANSWER =
  'mutation ($id: ID!, $value: Float!) { questionAnswer(questionId: $id, value: $value) { id } }';
const REVEAL = 'mutation ($id: ID!) { questionReveal(questionId: $id) { id } }';
const QUESTION =
  'id text choices min max step unit revealed shown counts distribution { median bins { from to count } }';
const PHONE = `subscription ($id: ID!) { myPlace(lessonId: $id) { name gameId questions { ${QUESTION} myAnswer } } }`;
const PROJECTOR = `subscription ($id: ID!) { lesson(id: $id) {
  participantCount monitor { connected playing } shownQuestion { ${QUESTION} answerCount } } }`;

/** Follows a subscription. What it returns waits until a frame passes a test. */
function follow(socket, query, variables) {
  let [latest, check] = [null, () => {}];
  socket.subscribe(
    query,
    variables,
    (frame) => ((latest = frame), check()),
    (error) => {
      throw error;
    },
  );
  return (passes) => new Promise((resolve) => (check = () => latest && passes(latest) && resolve())());
}

async function once() {
  const server = await startFacedown('', AS_INSTALLED);
  try {
    const { id, code } = await server.admin.ask(OPEN);
    const phones = await inParallel(STUDENTS, 20, async (index) => {
      const { token } = await server.anonymous.ask(JOIN, { code, name: `Guest ${index}` });
      const socket = await server.connect(token);
      return { socket, until: follow(socket, PHONE, { id }) };
    });
    const projector = follow(server.admin, PROJECTOR, { id });
    const onEveryPhone = (passes) => phones.map(({ until }) => until(({ questions: [one] }) => passes(one)));
    async function timed(jobs) {
      await sleep(QUIET_MS);
      return milliseconds(() => Promise.all(jobs()));
    }
    await Promise.all(onEveryPhone(() => true));

    let question;
    const ask = async () => (question = await server.admin.ask(ASK, { id }));
    return {
      'asked, ms': await timed(() => [ask(), ...onEveryPhone(Boolean)]),
      'answers on the projector, ms': await timed(() => [
        ...phones.map(({ socket }, index) => socket.ask(ANSWER, { id: question.id, value: index % 101 })),
        projector(({ shownQuestion }) => shownQuestion?.answerCount === STUDENTS),
      ]),
      'revealed, ms': await timed(() => [
        server.admin.ask(REVEAL, { id: question.id }),
        projector(({ shownQuestion }) => shownQuestion.distribution),
        ...onEveryPhone(({ distribution }) => distribution),
      ]),
    };
  } finally {
    await server.remove();
  }
}

export const answers = async ({ runs }) => ({ 'a question for 1,000 phones': await repeated(runs, once) });
