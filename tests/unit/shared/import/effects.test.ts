import fc from 'fast-check';
import { expect, test } from 'vitest';
import { suggestEffects } from '../../../../shared/import/effects/suggest.ts';

const STATS = ['M', 'WS', 'BS', 'S', 'T', 'W', 'I', 'A', 'Ld'].map((label) => ({ id: label.toLowerCase(), label }));
const stat = (id, by, games?) => ({ kind: 'stat', stat: id, by, games });
const miss = (games) => ({ kind: 'miss', games });
const trait = (label) => ({ kind: 'trait', label });
const counter = (label, by) => ({ kind: 'counter', label, by });

test.each([
  ['-1 WS', [stat('ws', -1)]],
  ['He is at –1T from now on.', [stat('t', -1)]],
  ['Ballistic Skill -1', [stat('bs', -1)]],
  ['M -1, WS +1', [stat('m', -1), stat('ws', 1)]],
  ['+1 S -1 I', [stat('s', 1), stat('i', -1)]],
  ['-1" Movement', [stat('m', -1)]],
  ['Her **Toughness is permanently reduced by –1**.', [stat('t', -1)]],
  ["Lower the hero's *Leadership* score by two (never below 1).", [stat('ld', -2)]],
  ['Subtract 1 from his Initiative.', [stat('i', -1)]],
  ['His Toughness characteristic has been reduced by 1.', [stat('t', -1)]],
  ['Reduce the Movement of the warrior by 1.', [stat('m', -1)]],
  ['He loses a Wound.', [stat('w', -1)]],
  ['He gains -1 Strength.', [stat('s', -1)]],
  ['-1 to WS, wounds and attacks for the next battle', ['ws', 'w', 'a'].map((id) => stat(id, -1, 1))],
  ['−1 Ld for the next 2 games', [stat('ld', -1, 2)]],
  ['-1 WS for D3 battles.', [stat('ws', -1, 'D3')]],
  ['For the next two games, she has -1 M and -1 I.', [stat('m', -1, 2), stat('i', -1, 2)]],
  ['-1 S (next game only)', [stat('s', -1, 1)]],
  ['-1 T permanently, and -1 WS in the next game.', [stat('t', -1), stat('ws', -1, 1)]],
  ['She suffers a -1 Movement characteristic penalty from now on.', [stat('m', -1)]],
  ['She must miss the next game while she recovers.', [miss(1)]],
  ['She is captured by the other warband.', [{ kind: 'captured' }]],
  ['He misses the next game and has -1 M.', [miss(1), stat('m', -1)]],
  ['Must miss the next D3 games.', [miss('D3')]],
  ['She sits out two battles.', [miss(2)]],
  ['He cannot take part in the next battle.', [miss(1)]],
  ['Dead', [{ kind: 'die' }]],
  ['He is killed. All his weapons and armour are lost.', [{ kind: 'die' }, { kind: 'loseItems' }]],
  ['He is killed – no surgeon can help.', [{ kind: 'die' }]],
  ['She is taken prisoner.', [{ kind: 'captured' }]],
  ['He gains 25gc and +D3 XP.', [counter('Gold', 25), counter('Experience', 'D3')]],
  ['He gains +1 Experience.', [counter('Experience', 1)]],
  ['Gain ‘Immune to Fear’.', [trait('Immune to Fear')]],
  ['She gains the iron will skill.', [trait('Iron will')]],
  ['He gains the Mighty Strength skill.', [trait('Mighty Strength')]],
  ['He is not dead, but loses 1 Toughness.', [stat('t', -1)]],
  ['-1 BS. If he loses the other eye, he is dead.', [stat('bs', -1)]],
  ['He misses the next game. Roll a D6: 1 = he dies. 2-6 = -1 T.', [miss(1)]],
])('“%s” suggests what it says', (text, effects) => {
  expect(suggestEffects(text, STATS)).toEqual(effects);
});

test.each([
  'He does not miss the next game.',
  'He doesn’t lose 1 Toughness.',
  'Roll again. 1-3: -1 S. 4-6: Gain Frenzy.',
  '1 = He dies. 2-6 = He misses the next game.',
  '1 - 3 Strength -1 4 - 6 Toughness -1',
  '-1 Ld until he wins a game.',
  'Until she wins, she has -1 Ld.',
  '+1 WS against the warband that hurt him.',
  '+1 WS (against orcs).',
  'He must miss the next game, or roll again.',
  'He must miss the next game. Or pay 10 gold.',
  '-1 S with two-handed weapons.',
  '-1 M in the rain.',
  'In the first turn, she has -1 I.',
  '-1 WS for a month.',
  '-1 WS. This lasts for as long as the moon is full.',
  'She gains Frenzy for the next game.',
  '+1 XP for each enemy slain.',
  'He may miss the next game to rest.',
  'On a 1 he misses the next game.',
  'He may either miss the next game or take -1 T.',
  'He takes -1 S or -1 T.',
  'Re-roll any result that says he is dead.',
  'The attacker gains 1 XP.',
  '-1 to wound rolls.',
  'He takes 2-3 wounds.',
  'He suffers a wound.',
  'He misses the rest of the battle.',
  'A near-death experience.',
  'Your Toughness modifier gets increased by one making you easier to wound.',
  'Increase his Toughness modifier by 1.',
  '+1 Toughness modifier.',
  '-1 to Strength and Toughness tests.',
  'The Strength of his bow is increased by 1.',
  'His weapon’s Strength is reduced by 1.',
  'Increase his maximum Leadership by 1.',
])('“%s” suggests nothing', (text) => {
  expect(suggestEffects(text, STATS)).toEqual([]);
});

test('a rule set’s own stats are found by label or name', () => {
  const stats = [{ id: 'nerve', label: 'N(v)', name: 'Nerve' }];
  expect(suggestEffects('+2 nerve. -1 N(v). -1 WS.', stats)).toEqual([stat('nerve', 2), stat('nerve', -1)]);
});

test('any signed change to a stat is read back', () => {
  const change = fc.integer({ min: -9, max: 9 }).filter(Boolean);
  const property = fc.property(fc.constantFrom(...STATS), change, fc.boolean(), ({ id, label }, by, first) => {
    const signed = by > 0 ? `+${by}` : `${by}`;
    expect(suggestEffects(first ? `${signed} ${label}` : `${label} ${signed}`, STATS)).toEqual([stat(id, by)]);
  });
  fc.assert(property, { seed: 8 });
});
