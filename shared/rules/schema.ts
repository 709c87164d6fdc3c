import { z } from '../base/zod.ts';
import { ruleSetWith } from '../model/rule-set.ts';
import { steps } from './steps/index.ts';

export const ruleSet = ruleSetWith(steps);

export const ruleSetSections = z.partial(ruleSet);
