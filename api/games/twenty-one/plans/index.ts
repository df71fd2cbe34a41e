// tests/rules/plans checks every number in these plans' texts, in order. Keep that order in every language.
import { bluffing } from './bluffing.ts';
import { information } from './information.ts';
import { luckAndSkill } from './luck-and-skill.ts';
import { writeAStrategy } from './write-a-strategy.ts';

export const PLANS = [luckAndSkill, information, bluffing, writeAStrategy];
