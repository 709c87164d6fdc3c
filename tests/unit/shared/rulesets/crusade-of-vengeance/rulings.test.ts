import { expect, test } from 'vitest';
import { act, battle, closePeriod, edit, settle } from '../../../../../scripts/play/moves.ts';
import { Evaluator } from '../../../../../shared/rules/evaluator.ts';
import { mattersOf, matterText } from '../../../../../shared/rules/matters.ts';
import { annaRolls, crusade, drew, lost, won } from '../../../support/armies.ts';

const captured = (mission = 1) => crusade().play(lost({ fell: { Anna: [34, mission] } }));
const mission = ['Anna', 'rescue1'];
const labels = ({ options }) => options.map(({ label }) => label);

test('C1: the table takes 2D6, unless the club chooses the D12, whose 1 is Death', () => {
  expect(crusade().asks(annaRolls()).sides).toEqual([6, 6]);
  expect(crusade({ dice: 'D12' }).asks(annaRolls()).sides).toEqual([12]);
  expect(crusade({ dice: 'D12' }).play(annaRolls(1)).condition('Anna')).toEqual({ gone: 'Dead' });
});

test('C1: the choice of dice is always shown, with what the source prints and the odds', () => {
  const [setting, ...others] = crusade().state.campaign.rules.settings;
  expect(setting).toMatchObject({ id: 'dice', prominent: true, text: expect.stringContaining('“D12”') });
  expect(setting.options.map(({ text }) => /\d+ in \d+/.exec(text)[0])).toEqual(['1 in 36', '2 in 12']);
  expect(others.some(({ prominent }) => prominent)).toBe(false);
});

test('C2: one cause and one strength combine, from −4 to +3', () => {
  expect(
    crusade()
      .asks(annaRolls())
      .modifiers.map(({ kind }) => kind),
  ).toEqual(['choice', 'choice']);
  const sum = (cause, blow) => crusade().asks(annaRolls({ 'How did': cause, 'How strong': blow })).layout.modifier;
  expect([sum('In a challenge with', 'S8'), sum('Not to the enemy', 'S3')]).toEqual([-4, 3]);
});

test('C3: "double" is spelt out from the Toughness in that battle, though it ends with it', () => {
  const game = crusade({ boonsLast: 'battle' });
  expect(labels(game.asks(annaRolls()).modifiers[1])).toEqual(['Neither', 'S8 or more (−2)', 'S3 or less (+1)']);
  game.play(annaRolls(66));
  expect(labels(game.asks(annaRolls()).modifiers[1])).toEqual(['Neither', 'S10 or more (−2)', 'S4 or less (+1)']);
  game.play(drew({ putOff: ['Anna'] }));
  expect(labels(game.asks(settle('Anna', 'casualty', 'roll')).modifiers[1])).toContain('S10 or more (−2)');
});

test('C4: the Commander is named as the enemy Warlord, and that −2 replaces the challenge’s −1', () => {
  const game = crusade().play(annaRolls({ 'How did': 'In a challenge with the enemy Commander, their Warlord' }, 55));
  expect(game.rolls[0].total).toBe(8);
});

test('C5: a wound lasts for the next battle fought, whatever phases end', () => {
  const game = crusade().play(annaRolls(23)).play(closePeriod('Two')).play(closePeriod('Three'));
  expect(game.stat('Anna', 'W')).toBe(2);
  expect(game.play(drew()).stat('Anna', 'W')).toBe(3);
});

test('C5: as a setting, a wound lasts until the end of the next phase', () => {
  const game = crusade({ injuriesLast: 'phase' })
    .play(annaRolls(23))
    .play(drew())
    .play(closePeriod('Two'))
    .play(drew());
  expect(game.stat('Anna', 'W')).toBe(2);
  expect(game.play(closePeriod('Three')).stat('Anna', 'W')).toBe(3);
});

test('C6: Wounds stop at 1, the others at 0, and none passes 10', () => {
  const game = crusade().play(edit('Anna', { stats: { WS: '0', W: '1', A: '1', T: '10' } }));
  game.play(annaRolls(66)).play(annaRolls(12));
  expect(['WS', 'W', 'A', 'T'].map((id) => game.stat('Anna', id))).toEqual([0, 1, 0, 10]);
});

test('C7: 11 and 12 are for good and stack, and a second 10 adds nothing', () => {
  const game = crusade();
  for (const dice of [56, 56, 66, 66, 46, 46]) game.play(annaRolls(dice));
  expect(game.play(drew()).condition('Anna')).toEqual({ forGood: { WS: 2, T: 2 }, traits: ['Good Recovery'] });
});

test.each([46, 56, 66])('C7: as a setting, the boon from %i lasts one battle', (dice) => {
  const game = crusade({ boonsLast: 'battle' }).play(annaRolls(dice));
  expect(game.condition('Anna')).not.toEqual({});
  expect(game.play(drew()).condition('Anna')).toEqual({});
});

test('C8: the dead do not roll for capture', () => {
  expect(crusade().play(lost({ fell: { Anna: [11] } })).rolls).toHaveLength(1);
});

test('C9: only a loss brings the capture roll', () => {
  const next = (fight) => crusade().asks(fight({ fell: { Anna: [34] } }))?.label;
  expect([won, drew, lost].map(next)).toEqual([undefined, undefined, 'Captured!']);
});

test('C9: with several opponents, each captive’s captor is asked for', () => {
  const fight = (fell) => battle({ win: [['Blues', 'Greens']], loss: ['Reds'], fell });
  expect(crusade().offers(fight({ Anna: [34, 1] }))).toEqual(['Blues', 'Greens']);
  const game = crusade().play(fight({ Anna: [34, 1, 'Greens'], Bram: [34, 2, 'Blues'] }));
  expect(['Anna', 'Bram'].flatMap((name) => game.matters(name))).toEqual([
    'Held by Greens: Mission 1',
    'Held by Blues: Mission 2',
  ]);
});

test('C10: a casualty can be hurt or improved, and captured as well', () => {
  const game = crusade().play(lost({ fell: { Anna: [23, 1], Bram: [56, 1] } }));
  expect(game.condition('Anna')).toEqual({ forNow: { W: -1 }, open: ['Held by Blues: Mission 1'] });
  expect(game.condition('Bram')).toEqual({ forGood: { WS: 1 }, open: ['Held by Blues: Mission 1'] });
});

test('C11: intelligence stays until it is spent, a note at a time', () => {
  const game = captured(6)
    .play(lost({ fell: { Anna: [34, 6] } }))
    .play(drew());
  expect(game.marks('Anna')).toEqual(['Intelligence on Blues', 'Intelligence on Blues']);
  expect(game.play(act('Anna', 'spendIntelligence', 'Intelligence on Blues')).marks('Anna')).toHaveLength(1);
});

test('C12: a rescue that is lost or drawn can be tried again, and only a won rescue frees the captive', () => {
  const game = captured();
  for (const fight of [lost({ mission }), drew({ mission }), won()])
    expect(game.play(fight).canPlay('Anna')).toBe(false);
  expect(game.play(won({ mission })).condition('Anna')).toEqual({});
});

test('C12: the organiser can release or write off a captive', () => {
  expect(
    captured()
      .play(settle('Anna', 'rescue1', 'release'))
      .condition('Anna'),
  ).toEqual({});
  expect(
    captured()
      .play(settle('Anna', 'rescue1', 'writeOff'))
      .condition('Anna'),
  ).toEqual({ gone: 'Written off' });
});

test('C13: the captor defends a rescue, and the captive’s own force attacks', () => {
  const against = (win, loss) => captured().obstacle(battle({ win: [win], loss: [loss], mission }));
  expect(against('Reds', 'Greens')).toBe('The rescue of Anna is fought against Blues.');
  expect(against('Greens', 'Blues')).toBe('The rescue of Anna must be fought by Reds.');
});

test('C13: a rescuer can be captured, the captive does not roll, and each has a mission', () => {
  const game = captured().play(lost({ mission, fell: { Bram: [34, 3] } }));
  expect(game.obstacle(won({ mission, fell: { Anna: [] } }))).toBe('Anna is not in the line-up.');
  game.play(won({ mission }));
  expect(['Anna', 'Bram'].map(game.canPlay)).toEqual([true, false]);
});

test.each([
  [1, /fortified facility.*one free fortification.*Relic rules.*Eternal War/],
  [2, /forward base.*one free fortification.*Relic rules.*Eternal War/],
  [3, /in transit.*army list.*Eternal War/],
])('rescue mission %i has its own briefing', (number, briefing) => {
  const game = captured(number);
  const evaluator = new Evaluator(game.state);
  const [open] = mattersOf(evaluator, game.get('Anna'));
  expect(matterText(evaluator, open, open.rule.text)).toMatch(briefing);
});
