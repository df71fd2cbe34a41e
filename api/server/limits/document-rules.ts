import { GraphQLError, OverlappingFieldsCanBeMergedRule, specifiedRules, type ValidationRule } from 'graphql';
import { requireStorable } from '../../platform/text.ts';

const storableTexts: ValidationRule = () => ({ StringValue: ({ value }) => requireStorable(value) });

/** The specification forbids this since 2025; graphql-js 16 lets it through and then throws. */
const unconditionalSubscriptions: ValidationRule = (context) => ({
  Directive(node) {
    if (context.getParentType() !== context.getSchema().getSubscriptionType()) return;
    throw new GraphQLError("A subscription's root field cannot have a directive.", { nodes: node });
  },
});

/** Ours throw, which ends the validation. */
export const QUICK_RULES = [
  storableTexts,
  unconditionalSubscriptions,
  ...specifiedRules.filter((rule) => rule !== OverlappingFieldsCanBeMergedRule),
];

/** It compares fields in pairs, so it is kept for documents whose fields exist. */
export const SLOW_RULES = [OverlappingFieldsCanBeMergedRule];
