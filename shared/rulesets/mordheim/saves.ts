import type { NamedExpression } from '../../model/named-expression.ts';
import type { Field } from '../../model/rule-set.ts';

// A save is 7 less the points of the best suit, one shield, a mount and its barding, and some skills.

const has = (...words: string[]): string => `${words.map((word) => `self.holds('${word}')`).join(' + ')} > 0`;
const point = (condition: string): string => `(${condition} ? 1 : 0)`;

const POINTS: NamedExpression['takes'] = [{ name: 'points', type: 'int' }];

export const saveExpressions: NamedExpression[] = [
  {
    id: 'suitPoints',
    value: `${has('gromril-armour', 'attlas-plate-mail')} ? 3 : ${has('heavy-armour', 'ithilmar-armour')} ? 2 : ${point(has('light-armour'))}`,
    words: 'the points of the best armour',
  },
  {
    id: 'footPoints',
    value: `suitPoints() + ${point(has('shield'))} + self.holds('shaggy-hide') + self.holds('well-ard')`,
    words: 'the armour points on foot',
  },
  {
    id: 'mountPoints',
    value: `${has('warhorse')} ? 1 + ${point(has('barding', 'bretonnian-barding'))} : ${point(has('horse'))}`,
    words: 'the armour points of the mount',
  },
  {
    id: 'isShieldSlung',
    value: `${has('shield')} && ${has('two-handed', 'pair')} && !(${has('extra-arm', 'tail-fighting')})`,
    words: 'no hand is free for the shield',
    opposite: 'a hand is free for any shield',
  },
  {
    id: 'isSlowed',
    value: `${has('heavy-armour')} && ${has('shield')} && !self.is('dwarf')`,
    words: 'heavy armour and a shield slow the warrior',
    opposite: 'armour does not slow the warrior',
  },
  {
    id: 'saveOf',
    takes: POINTS,
    value: "points > 0 ? string(max(1, 7 - points)) + '+' : 'none'",
    words: 'the save for {points}',
  },
  {
    id: 'meleeSave',
    takes: POINTS,
    value: "isShieldSlung() ? ', ' + saveOf(points - 1) + ' in melee' : ''",
    words: 'the save in melee for {points}',
  },
  {
    id: 'mountedSaves',
    takes: POINTS,
    value: `saveOf(points) + ' mounted at M' + (${has('barding')} && ${has('warhorse')} ? '7' : '8') + meleeSave(points)`,
    words: 'the mounted saves for {points}',
  },
  {
    id: 'footSaves',
    takes: POINTS,
    value: "saveOf(points) + ' on foot at M' + string(self.stat.M - (isSlowed() ? 1 : 0)) + meleeSave(points)",
    words: 'the saves on foot for {points}',
  },
];

export const saveFields: Field[] = [
  {
    id: 'save',
    label: 'Save',
    short: 'Sv',
    text: 'Strength worsens a save: S4 −1, S5 −2, and so on. A melee or thrown weapon’s Save is added to that, and any other missile’s includes it.',
    on: 'character',
    type: 'text',
    compute: "self.is('daemon') ? '5+' : footPoints() + mountPoints() > 0 ? saveOf(footPoints() + mountPoints()) : ''",
  },
  {
    id: 'saves',
    label: 'Saves',
    on: 'character',
    type: 'text',
    compute:
      "mountPoints() > 0 ? mountedSaves(footPoints() + mountPoints()) + '; ' + footSaves(footPoints()) : isSlowed() || isShieldSlung() ? footSaves(footPoints()) : ''",
  },
];
