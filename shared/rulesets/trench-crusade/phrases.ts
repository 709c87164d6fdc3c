import type { Amount } from '../../model/notation.ts';
import type { Step } from '../../model/step.ts';
import { add, call } from '../phrases.ts';

// Short ways to write this game's steps.

export type Option = NonNullable<Extract<Step, { do: 'ask' }>['options']>[number];

export const option = (label: string, ...steps: Step[]): Option => ({ value: label, label, steps });
export const onlyIf = (when: string, offered: Option): Option => ({ ...offered, when });
export const choice = (label: string, ...options: Option[]): Step => ({
  do: 'ask',
  type: 'choice',
  label,
  bind: 'chosen',
  options,
});

export const isAny = (...factions: string[]): string => factions.map((id) => `force.is('${id}')`).join(' || ');
export const lacks = (mark: string): string => `self.marks.${mark} == 0`;
export const has = (mark: string): string => `self.marks.${mark} > 0`;

export const earns = (xp: Amount): Step => call('earn', { xp: String(xp) });

export const ducatsBy = (dice: string, times: number, label: string): Step[] => [
  { do: 'roll', dice, label: `${label}: ducats, ${dice} × ${times}`, bind: 'roll' },
  add('ducats', `${times} * roll`),
];

/** Runs steps for each of the warband's models of whom `where` holds. It knows them as `model`. */
export const forEach = (where: string, ...steps: Step[]): Step => ({
  do: 'pick',
  how: 'all',
  from: 'members',
  as: 'model',
  where,
  steps: [{ do: 'as', who: 'model', steps }],
});

/** The same, for one whom the player picks. */
export const forOne = (label: string, where: string, ...steps: Step[]): Step => ({
  do: 'pick',
  from: 'members',
  as: 'model',
  label,
  where,
  steps: [{ do: 'as', who: 'model', steps }],
});

/** Runs steps for each item that the subject holds, and of which `where` holds. It knows them as `kit`. */
export const forKit = (where: string, ...steps: Step[]): Step => ({
  do: 'pick',
  how: 'all',
  from: 'items',
  as: 'kit',
  where,
  steps,
});

export const lost: Step = { do: 'move', item: 'kit' };

export const lostIfTicked = (label: string): Step[] => [
  { do: 'ask', type: 'tick', label, bind: 'ticked' },
  { ...lost, when: 'ticked' },
];
