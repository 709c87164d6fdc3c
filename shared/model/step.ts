/* eslint-disable @typescript-eslint/no-empty-object-type */
import type { z } from '../base/zod.ts';

/**
 * A rule set holds steps, but each kind of step is defined beside its behaviour, in `rules/steps/`.
 * That folder's index adds their types here, so the model can name them without importing the interpreter.
 * @public
 */
export interface StepRegistry {}

/** One instruction in a rule set. */
export type Step = StepRegistry[keyof StepRegistry];

/** An interface, so that the type of a step can mention the type of its own steps. */
export interface Steps extends Array<Step> {}

export type StepsSchema = z.ZodMiniType<Steps>;
