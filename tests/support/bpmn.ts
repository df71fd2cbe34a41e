import { BpmnModdle } from 'bpmn-moddle';

export const readBpmn = (xml) => new BpmnModdle().fromXML(xml);

/** Whether a case's rows take the process from its start to all its ends, by BPMN's rules for tokens. */
export function replays(definitions, trace) {
  const { flowElements, laneSets } = definitions.rootElements.find(({ $type }) => $type === 'bpmn:Process');
  const roleOf = (node) => laneSets[0].lanes.find(({ flowNodeRef }) => flowNodeRef.includes(node)).name;
  const next = (node) => (node.outgoing ?? []).map(({ targetRef }) => targetRef);

  function run(tokens, [event, ...later]) {
    const passing = tokens.find((node) => !node.$instanceOf('bpmn:Task'));
    const without = (token) => tokens.filter((other) => other !== token);
    if (passing) {
      const ways =
        passing.$type === 'bpmn:ExclusiveGateway' ? next(passing).map((node) => [node]) : [next(passing)];
      return ways.some((way) => run([...without(passing), ...way], [event, ...later]));
    }
    if (!event) return tokens.length === 0;
    const task = tokens.find((node) => node.name === event.activity && roleOf(node) === event.role);
    return !!task && run([...without(task), ...next(task)], later);
  }
  return run(
    flowElements.filter(({ $type }) => $type === 'bpmn:StartEvent'),
    trace,
  );
}
