import { getNamedType, isLeafType } from 'graphql';
import { schema } from '../../../api/server/schema.ts';

/** Every root field, by a name such as "Mutation.signIn". */
export const OPERATIONS = Object.fromEntries(
  [schema.getQueryType(), schema.getMutationType(), schema.getSubscriptionType()].flatMap((root) =>
    Object.values(root.getFields()).map((field) => [
      `${root.name}.${field.name}`,
      { kind: root.name.toLowerCase(), field },
    ]),
  ),
);

/** A document for one root field, with a variable for each of its arguments. */
export function documentFor(name, selection = '{ __typename }') {
  const { kind, field } = OPERATIONS[name];
  const list = (write) => (field.args.length > 0 ? `(${field.args.map(write).join(', ')})` : '');
  const variables = list((argument) => `$${argument.name}: ${argument.type}`);
  const args = list((argument) => `${argument.name}: $${argument.name}`);
  return `${kind} ${variables} { ${field.name}${args} ${isLeafType(getNamedType(field.type)) ? '' : selection} }`;
}

/** The answer to a query or a mutation, or a subscription's first frame. */
export const firstAnswer = (client, document, variables = {}) =>
  document.startsWith('subscription')
    ? client.sendOverSocket(document, variables).catch((errors) => ({ errors }))
    : client.send(document, variables);
