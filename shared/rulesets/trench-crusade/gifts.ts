import type { Action, MarkRule, MatterRule } from '../../model/rule-set.ts';
import type { Step } from '../../model/step.ts';
import { add } from '../phrases.ts';

// What a place leaves with a warband or a model, to be used later.

// prettier-ignore
export const giftMarks: MarkRule[] = [
  { id: 'moonshine', label: 'Moonshine', text: 'A bonus to morale.', lasts: { clock: 'battles', count: 1 } },
  { id: 'lastingMorale', label: 'Lasting morale' },
  { id: 'merchantsTrade', label: 'The Merchant’s trade', text: 'May buy Glory Items of up to 5.' },
  { id: 'elixir', label: 'The alchemist’s cure', text: 'Once: remove a scar, but not its injury.' },
  { id: 'resurrection', label: 'The machines’ cure', text: 'Once: remove a scar and its injury.' },
  { id: 'esotericLore', label: 'Esoteric lore', text: 'A marker in each game.' },
  { id: 'fireShields', label: 'Fire shields', text: 'May buy them, at the book’s price.' },
  { id: 'homunculus', label: 'Made from the Book of Golems', text: 'Never promoted.' },
  { id: 'holyDna', label: 'Holy DNA' },
  { id: 'tektites', label: 'Tektites' },
  { id: 'demonic', label: 'Demonic' },
];

const cure = (id: string, label: string, ...steps: Step[]): Action => ({
  id,
  label,
  when: `force.marks.${id} > 0 && self.scars > 0`,
  steps: [{ do: 'as', who: 'force', steps: [{ do: 'unmark', mark: id }] }, add('scars', -1), ...steps],
});

export const cures: Action[] = [
  cure('elixir', 'Remove a scar, with the alchemist’s cure'),
  cure('resurrection', 'Remove a scar and its injury, with the machines', {
    do: 'pick',
    from: 'marks',
    as: 'injury',
    label: 'Which injury?',
    where: "injury.is('injury')",
    steps: [{ do: 'unmark', which: 'injury' }],
  }),
];

export const treasure: MatterRule = {
  id: 'treasure',
  name: 'A Glory Item to choose',
  text: 'The Treasure of the Holies gives any one, now or later.',
  for: 'force',
  ways: [{ id: 'choose', label: 'Choose it', steps: [{ do: 'find', where: "item.is('gloryItem')" }] }],
};
