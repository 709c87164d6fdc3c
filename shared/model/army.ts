import { id, name } from '../base/schemas.ts';
import { z } from '../base/zod.ts';
import { amount, doc, maybe } from './notation.ts';

const MAX_TOTALS = 10;

const total = z.strictObject({
  id: doc(id, 'What `battle.armyTotal` and `battle.armyGap` call it'),
  label: doc(name, 'Shown over the line-up'),
  each: doc(amount, 'What each character who is picked counts for'),
  most: maybe(amount, 'The force’s limit for this battle. The organiser can override it'),
  compared: maybe(z.boolean(), 'The side with less is the underdog. An outsider’s is typed'),
});

export const army = z.strictObject({
  totals: doc(z.array(total).check(z.maxLength(MAX_TOTALS)), 'Such as points, or models'),
});

export type ArmyTotal = z.infer<typeof total>;
