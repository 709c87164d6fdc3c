import { dequal } from 'dequal/lite';
import { pathOf, sourceOf, type Syntax } from '../../rules/syntax.ts';
import { ownerOf, readCondition, writeCondition, type Condition } from '../conditions.ts';
import { choiceOf, optionsOf, type PlainControl } from '../controls.ts';
import type { Put } from './chains.ts';
import type { Vocabulary } from '../vocabulary.ts';

// The commonest conditions, each with a short form of its own.

/** A line of the menu of conditions, and the expression that it starts as. */
export interface Opening {
  value: string;
  label: string;
  source: string;
}

export function commonOpenings({ rules, names }: Vocabulary): Opening[] {
  const { roles, marks: [mark] = [], settings: [setting] = [] } = rules;
  const counter = rules.counters?.find((rule) => !rule.hidden && ownerOf(rule) in names);
  const opening = (label: string, condition: Condition | false | undefined): Opening[] =>
    condition ? [{ value: condition.kind, label, source: writeCondition(condition) }] : [];
  const isCharacter = 'self' in names;
  return [
    ...('total' in names ? [{ value: 'rolled', label: 'the roll is one of', source: 'total in [1]' }] : []),
    ...opening('the battle was', { kind: 'result', result: 'loss' }),
    ...opening('the role is', isCharacter && { kind: 'role', roles: [roles[0].id] }),
    ...opening('the type is', isCharacter && { kind: 'type', type: '' }),
    ...opening('the character has', isCharacter && mark && { kind: 'mark', mark: mark.id, least: 1 }),
    ...opening('the counter', counter && { kind: 'counter', owner: ownerOf(counter), counter: counter.id, least: 1 }),
    ...opening('the setting', setting && { kind: 'setting', setting: setting.id, value: setting.options[0].value }),
  ];
}

function controlsOf(
  { rules }: Vocabulary,
  condition: Condition,
  set: (next: Condition) => void,
): PlainControl[] | undefined {
  switch (condition.kind) {
    case 'result':
      return [
        choiceOf('Result', { win: 'won', draw: 'drawn', loss: 'lost' }, condition.result, (result) =>
          set({ ...condition, result }),
        ),
      ];
    case 'role': {
      const onchange = (roles: string[]): void => void (roles.length > 0 && set({ ...condition, roles }));
      return [{ type: 'ticks', label: 'Roles', options: optionsOf(rules.roles), value: condition.roles, onchange }];
    }
    case 'type':
      return [
        {
          type: 'name',
          label: 'Type',
          placeholder: 'As on the roster',
          value: condition.type,
          onchange: (type) => set({ ...condition, type }),
        },
      ];
    case 'mark':
      return [
        {
          type: 'choice',
          label: 'Trait',
          options: optionsOf(rules.marks ?? []),
          value: condition.mark,
          onchange: (mark) => set({ ...condition, mark }),
        },
        'at least',
        { type: 'number', label: 'Times', value: condition.least, onchange: (least) => set({ ...condition, least }) },
        condition.least === 1 ? 'time' : 'times',
      ];
    case 'setting': {
      const { settings = [] } = rules;
      const optionsIn = (setting: string) => settings.find(({ id }) => id === setting)?.options ?? [];
      const turn = (setting: string): void =>
        set(
          setting === condition.setting
            ? condition
            : { ...condition, setting, value: optionsIn(setting)[0]?.value ?? '' },
        );
      return [
        { type: 'choice', label: 'Setting', options: optionsOf(settings), value: condition.setting, onchange: turn },
        'is',
        {
          type: 'choice',
          label: 'Option',
          options: optionsIn(condition.setting),
          value: condition.value,
          onchange: (value) => set({ ...condition, value }),
        },
      ];
    }
    case 'counter':
      return undefined;
  }
}

/** The short form of a clause, if it has one. A counter's is that of any comparison. */
export function commonClause(
  vocabulary: Vocabulary,
  node: Syntax,
  put: Put,
): { kind: string; controls?: PlainControl[] } | undefined {
  if (node.op === 'in' && pathOf(node.args[0]).join() === 'total') return { kind: 'rolled' };
  const condition =
    node.op === 'call' && node.args[0] !== 'same' ? undefined : readCondition(sourceOf(node), vocabulary.rules);
  if (!condition) return undefined;
  // `self.role != 'hero'` stays as it is written until it is really changed.
  const set = (next: Condition): void => put(dequal(next, condition) ? sourceOf(node) : writeCondition(next));
  return { kind: condition.kind, controls: controlsOf(vocabulary, condition, set) };
}
