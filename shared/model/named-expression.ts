import { z } from '../base/zod.ts';
import { expression, variable } from './notation.ts';

export const namedExpression = z.strictObject({ id: variable, value: expression });
