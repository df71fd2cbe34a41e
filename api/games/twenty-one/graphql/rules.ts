import { houseRulesTypes } from '../../../play/graphql/house-rules.ts';
import { HOUSE_RULES } from '../house-rules.ts';
import { KIND } from '../seating.ts';

export const { RulesType, RulesInput } = houseRulesTypes(KIND, HOUSE_RULES);
