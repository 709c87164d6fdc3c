import { expect, test } from 'vitest';
import { battle, byHand, closePeriod, edit, note, recruit, rollOn, settle } from '../../../../scripts/play/moves.ts';
import { annaRolls, crusade, drew, heresy, lost, MARINE, mordheim, mousillon, won } from '../../support/armies.ts';

const elsewhere = battle({ draw: ['Blues', 'Greens'] });

test('G1: an absence is served by the force’s next battle, and by nobody else’s', () => {
  const game = mousillon().play(annaRolls(35)).play(elsewhere);
  expect(game.canPlay('Anna')).toBe(false);
  expect(game.play(drew()).canPlay('Anna')).toBe(true);
});

test('G1: a penalty is served by the next battle fought, so the bench does not erase it', () => {
  const game = crusade()
    .play(annaRolls(23))
    .play(drew({ benched: ['Anna'] }));
  expect(game.stat('Anna', 'W')).toBe(2);
  expect(game.play(drew()).stat('Anna', 'W')).toBe(3);
});

test('G2: the absence comes first, and the penalty waits', () => {
  const game = crusade().play(lost({ fell: { Anna: [23, 4] } }));
  expect(game.play(drew()).condition('Anna')).toEqual({ forNow: { W: -1 } });
  expect(game.play(drew()).condition('Anna')).toEqual({});
});

test('G2: both wait during captivity, and the battle that ends it serves neither', () => {
  const game = crusade()
    .play(lost({ fell: { Anna: [23, 1] } }))
    .play(rollOn('Anna', 'capture', 4));
  game.play(drew()).play(won({ mission: ['Anna', 'rescue1'] }));
  expect(game.condition('Anna')).toEqual({ forNow: { W: -1 }, misses: 1 });
});

test('G2: a wound that lasts by phases waits during captivity too', () => {
  const game = crusade({ injuriesLast: 'phase' }).play(lost({ fell: { Anna: [23, 1] } }));
  expect(game.play(closePeriod('Two')).play(closePeriod('Three')).stat('Anna', 'W')).toBe(2);
});

test('G3: the old wound expires before the new one applies, and the battle does not serve its own', () => {
  expect(crusade().play(annaRolls(23)).play(annaRolls(24)).condition('Anna')).toEqual({ forNow: { Ld: -1 } });
});

test('G4: two results of "misses the next game" at once cost one game', () => {
  const game = mordheim().play(annaRolls(16, 2, 23, 4, 25, 4));
  expect(game.marks('Anna')).toEqual(['Arm Wound', 'Smashed Leg']);
  expect(game.play(drew()).canPlay('Anna')).toBe(true);
});

test('G5: a total off the table takes the end row, and the record has the faces, each modifier and the total', () => {
  const game = crusade().play(annaRolls({ 'How did': 'In a challenge (', 'How strong': 'S8' }, 12));
  const modifiers = [
    { label: 'In a challenge', by: -1 },
    { label: 'S8 or more', by: -2 },
  ];
  expect(game.rolls).toEqual([{ table: 'Character Death Table', faces: [1, 2], modifiers, total: 0, result: 'Death' }]);
  expect(crusade().play(annaRolls({ 'How did': 'Not to' }, 66)).rolls).toMatchObject([
    { total: 14, result: 'Miraculous Recovery' },
  ]);
});

test('G6: a penalty that the limit swallowed refunds nothing when it ends', () => {
  const game = crusade()
    .play(edit('Anna', { stats: { W: '1' } }))
    .play(annaRolls(23));
  expect([game.stat('Anna', 'W'), game.play(drew()).stat('Anna', 'W')]).toEqual([1, 1]);
});

test('G7: modifiers move the main roll, and not the one that follows', () => {
  const game = crusade().play(lost({ fell: { Anna: [{ 'How did': 'Not to' }, 23, 3] } }));
  expect(game.rolls.map(({ total }) => total)).toEqual([7, 3]);
});

test('G8: a character who "dies" in the game is a casualty who rolls, and may play on', () => {
  expect(crusade().obstacle(annaRolls())).toBe('Anna: “Character Death Table” is not rolled yet.');
  expect(crusade().play(annaRolls(34)).canPlay('Anna')).toBe(true);
});

test('G9: a roll that does not stand says why', () => {
  const { outcome } = mordheim().page(annaRolls(16, 1, 61));
  const rejected = outcome.sections.flatMap(({ shown }) => shown).flatMap(({ rejected }) => rejected ?? []);
  expect(rejected).toEqual(['Multiple Injuries cannot bring Dead, Captured or Multiple Injuries']);
  expect(outcome.waiting).toMatchObject([{ label: 'Serious Injuries' }]);
});

test('G9: if no result could stand, it says so and asks for no dice', () => {
  const heroes = ['Three', 'Four', 'Five', 'Six'].map((name) => recruit('Reds', name, {}));
  const game = mordheim().play(
    ...heroes,
    edit('Lads', { stats: { WS: '6', BS: '6', S: '4', I: '6', A: '4', Ld: '9' } }),
  );
  game.play(byHand('Lads', 'setCounter', 'Experience', 2)).play(settle('Lads', 'advance', 'roll'));
  expect(game.said).toEqual(['No result on Henchman Advance could stand, so there is no roll.']);
  expect(game.advancesDue('Lads')).toBe(0);
});

test('G10: a limit names its rule, the organiser can go ahead, and the record shows it', () => {
  const game = heresy().play(recruit('Reds', 'Third', { stats: MARINE }));
  const rule = 'An army of 4,000 points or less fields two heroes or villains at most.';
  expect(game.asks(drew())).toMatchObject({ label: rule, override: true });
  expect(game.play(drew({ before: { Rita: [true] } })).lines).toContainEqual({
    kind: 'override',
    text: `Overridden: ${rule}`,
  });
});

test('G11: an outsider is only a name, but can hold a captive and be hated', () => {
  const game = mousillon().play(battle({ win: ['Visitors'], loss: ['Reds'], fell: { Anna: [61], Bram: [56, 5] } }));
  expect([game.matters('Anna'), game.marks('Bram')]).toEqual([['Held by Visitors'], ['Hatred: Visitors']]);
  expect(game.state.campaign.forces).toHaveLength(3);
  expect(game.play(settle('Anna', 'captive', 'ransom', 30)).count('Reds', 'gold')).toBe(470);
});

test('G11: a captive can be rescued from an outsider, however its name is typed', () => {
  const game = crusade().play(battle({ win: ['Visitors'], loss: ['Reds'], fell: { Anna: [34, 1] } }));
  expect(game.play(battle({ win: ['Reds'], loss: ['visitors '], mission: ['Anna', 'rescue1'] })).canPlay('Anna')).toBe(
    true,
  );
});

test('G12: a mark, a stat, a counter, an item and a fate can each be set by hand, with a note', () => {
  const game = mousillon().play(
    byHand('Anna', 'addMark', 'Cursed', { 'It changes stats': true }, { Ld: -2 }),
    edit('Anna', { stats: { WS: '6' } }),
    byHand('Reds', 'setCounter', 'Gold', 12),
    byHand('Anna', 'addItem', 'Lantern'),
    byHand('Bram', 'setFate', 'Dead'),
    note('Agreed at the bar.'),
  );
  expect([game.stat('Anna', 'Ld'), game.stat('Anna', 'WS'), game.count('Reds', 'gold')]).toEqual([6, 6, 12]);
  expect([game.items('Anna'), game.canPlay('Bram')]).toEqual([['Sword', 'Rope', 'Lantern'], false]);
  expect(game.history.journal.at(-1).content.request.note).toBe('Agreed at the bar.');
});

test('G12: a table can be rolled outside a battle, and counts as no game', () => {
  const game = mousillon()
    .play(annaRolls(35))
    .play(rollOn('Anna', 'plague', 23, 1));
  expect(game.condition('Anna')).toEqual({ misses: 1, forGood: { S: -1 } });
  expect(game.state.campaign.battles).toBe(1);
});

test('G13: casualties resolve in the order they joined, however the line-up is sorted and the dice are typed', () => {
  // Anna's plague kills Bram before Bram's own roll. The other way round, Bram would have become immune first.
  const game = mousillon();
  const { draft } = game.page(drew({ fell: { Bram: [66], Anna: [14, 13, 45, 11] } }));
  draft.request.battle.sides[0].fielded.reverse();
  expect(game.record(draft).condition('Bram')).toEqual({ gone: 'Dead' });
});

test('G14: a roll can be put off, and the casualty cannot play until it is made as that battle left it', () => {
  const game = crusade()
    .play(lost({ putOff: ['Anna'] }))
    .play(won());
  expect(game.obstacle(won({ pressed: ['Anna'] }))).toBe('Anna cannot play: Casualty roll to make.');
  game.play(settle('Anna', 'casualty', 'roll', 23, 2));
  expect(game.condition('Anna')).toEqual({ forNow: { W: -1 }, open: ['Held by Blues: Mission 2'] });
});

test('G14: a roll that was put off still knows who the attacker could have been', () => {
  const game = mousillon().play(drew({ putOff: ['Anna'], benched: ['Cato'] }));
  expect(game.offers(settle('Anna', 'casualty', 'roll', 56, 1))).toEqual(['Dara', 'Ghouls', 'Nobody']);
});

test('G14: a group puts off a roll for each member who fell', () => {
  const game = mordheim().play(drew({ putOff: ['Lads'], models: { Lads: 2 } }));
  expect(game.play(settle('Lads', 'casualty', 'roll', 1, 2)).count('Lads', 'members')).toBe(1);
});
