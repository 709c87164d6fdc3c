import type { NamedExpression } from '../../model/named-expression.ts';
import type { MatterRule } from '../../model/rule-set.ts';
import type { Step } from '../../model/step.ts';
import { add, figure, when } from '../phrases.ts';
import { placeTables } from './places.ts';
import { reinforcements } from './quartermaster.ts';

export const explorationExpressions: NamedExpression[] = [
  {
    id: 'explorationDice',
    takes: [{ name: 'games', type: 'int' }],
    value: '3 + passed(games, moreDiceAt())',
    words: 'the dice for {games} games played',
  },
  figure('lootForEachPip', 10, 'Ducats of loot for each pip', 'Exploration'),
  figure('moreDiceAt', [3, 6, 10], 'Games played that bring another die', 'Exploration'),
];

/** An exploration skill can be the warband's own, or a model's. */
const skill = (id: string): string => `force.marks.${id} + force.holds('${id}')`;

/** A matter's amount is the number of games played. */
const OPEN_TO: Record<string, string> = {
  common: 'matter.amount <= 5',
  rare: 'matter.amount >= 3',
  legendary: 'matter.amount >= 10',
};

const explore: Step[] = [
  {
    do: 'ask',
    type: 'choice',
    label: 'Which table?',
    bind: 'table',
    options: placeTables.map(({ id, name }) => ({ value: id, label: name, when: OPEN_TO[id] })),
  },
  {
    do: 'pool',
    label: 'Exploration',
    count: `explorationDice(matter.amount) + ${skill('extraDice')} + force.holds('scavenger')`,
    sides: 6,
    rerolls: `(matter.remembered.won ? 2 : 1) + ${skill('reRoll')} + force.holds('friendsInHighPlaces')`,
    either: skill('lucky'),
    turn: skill('setDice'),
    twice: skill('duplicate'),
    bind: 'dice',
  },
  { do: 'let', bind: 'up', value: skill('seek'), called: 'its Seek skills' },
  { do: 'let', bind: 'down', value: skill('circleBack'), called: 'its Circle Back skills' },
  {
    do: 'ask',
    when: 'up + down > 0',
    type: 'number',
    label: 'Seek or Circle Back by',
    bind: 'shift',
    default: '0',
    min: '-down',
    max: 'up',
  },
  { do: 'let', bind: 'result', value: 'sum(dice) + shift', called: 'the total' },
  add('ducats', 'lootForEachPip() * result + 10 * force.marks.potOfManna'),
  ...placeTables.map(({ id }) => when(`table == '${id}'`, { do: 'row', table: id, total: 'result' })),
];

export const exploration: MatterRule = {
  id: 'exploration',
  name: 'Exploration',
  label: 'Exploration, after game {matter.amount}',
  text: 'Loot is {lootForEachPip()} ducats for each pip. Only an exact total finds a place.',
  for: 'force',
  amount: 'How many games has the warband played?',
  remembers: ['won'],
  ways: [{ id: 'explore', label: 'Explore', steps: explore }, reinforcements],
};
