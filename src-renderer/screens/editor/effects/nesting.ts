import type { Snippet } from 'svelte';
import type { EffectSite } from '../../../../shared/editing/controls.ts';
import type { Step } from '../../../../shared/model/step.ts';

export interface EffectsProps {
  label: string;
  steps: Step[] | undefined;
  site: EffectSite;
  onchange: (steps: Step[]) => void;
}

/** Draws a list of effects. Effects hold rows and rows hold effects, so each is handed this and neither imports it. */
export type EffectsSnippet = Snippet<[EffectsProps]>;
