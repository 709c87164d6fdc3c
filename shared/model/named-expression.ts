import { name } from '../base/schemas.ts';
import { z } from '../base/zod.ts';
import { doc, expression, maybe, parameterType, template, variable } from './notation.ts';

export const MAX_PARAMETERS = 4;

const parameter = z.strictObject({ name: variable, type: parameterType });

export const namedExpression = z.strictObject({
  id: doc(variable, 'Other expressions call it by this name, as in `canRise("S")` or `earned()`'),
  takes: maybe(z.array(parameter).check(z.maxLength(MAX_PARAMETERS)), 'Its parameters, in order'),
  value: doc(expression, 'It sees its parameters, and the `self`, `force` and so on of whatever calls it'),
  words: maybe(template, 'What sentences say in its place, such as "{stat} can still rise"'),
  opposite: maybe(template, 'What sentences say where it must not hold'),
  label: maybe(name, 'Makes it a figure on the House rules page. Its value is then a number, or a rising list of them'),
  under: maybe(name, 'That figure’s heading on the page'),
});
export type NamedExpression = z.infer<typeof namedExpression>;
