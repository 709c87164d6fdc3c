import { describe, expect, test } from 'vitest';
import { battle, byHand, edit, editForce, recruit, rollOn, settle } from '../../../../../scripts/play/moves.ts';
import { Evaluator } from '../../../../../shared/rules/evaluator.ts';
import { annaRolls, drew, HUMAN, lost, mordheim, mousillon } from '../../../support/armies.ts';
import { twoDice } from '../../../support/game.ts';
import { band } from '../../../support/warbands.ts';

const HUMAN_MAXIMUMS = { WS: '6', BS: '6', S: '4', T: '4', W: '3', I: '6', A: '4', Ld: '9' };
const atMaximum = (name, ...ids) =>
  edit(name, { stats: Object.fromEntries(ids.map((id) => [id, HUMAN_MAXIMUMS[id]])) });
const setXp = (name, xp) => byHand(name, 'setCounter', 'Experience', xp, () => 'no');

describe('an advance', () => {
  test.each([
    [6, 'S', 'A'],
    [7, 'WS', 'BS'],
    [8, 'I', 'Ld'],
    [9, 'W', 'T'],
  ])(
    'of %i takes the other of %s and %s if one is at its maximum, and any stat that can rise if both are',
    (total, ...pair) => {
      const roll = rollOn('Anna', 'heroAdvance', twoDice(total));
      for (const [full, other] of [pair, pair.toReversed()])
        expect(mordheim().play(atMaximum('Anna', full), roll).condition('Anna').forGood).toEqual({ [other]: 1 });
      const others = Object.keys(HUMAN_MAXIMUMS).filter((id) => !pair.includes(id));
      expect(mordheim().offers(atMaximum('Anna', ...pair), roll)).toEqual(others);
    },
  );

  test('can raise a hero’s stat a second time', () => {
    const weaponSkill = rollOn('Anna', 'heroAdvance', 34, 'WS');
    expect(mordheim().play(weaponSkill, weaponSkill).stat('Anna', 'WS')).toBe(6);
  });

  test('W2: wins back the point that an injury took from a stat at its maximum', () => {
    const toughness = rollOn('Anna', 'heroAdvance', 45, 6);
    expect(mordheim().play(toughness).play(annaRolls(26)).play(toughness).stat('Anna', 'T')).toBe(4);
  });

  test('of 6 or 7 gives a group whichever of WS and BS has not risen', () => {
    const skill = (...answers) => rollOn('Lads', 'henchmanAdvance', 34, ...answers);
    for (const first of ['WS', 'BS'])
      expect(mordheim().play(skill(first), skill()).condition('Lads').forGood).toEqual({ WS: 1, BS: 1 });
  });

  test('waits for the injury roll', () => {
    const game = mordheim()
      .play(setXp('Anna', 24))
      .play(drew({ putOff: ['Anna'] }));
    expect(game.page(settle('Anna', 'advance', 'roll')).outcome.problems).toMatchObject([
      { message: expect.stringContaining('injury roll comes first') },
    ]);
  });

  test('that a group is still due is due to its promoted member too', () => {
    const game = mordheim().play(setXp('Lads', 5));
    game.play(settle('Lads', 'advance', 'roll', 55, 'Lad', 34, 'WS', 11));
    expect([game.advancesDue('Lads'), game.advancesDue('Lad')]).toEqual([1, 1]);
  });

  test('that a veteran group took earlier was in a stat that henchmen can raise, and in each once', () => {
    const game = mordheim()
      .play(recruit('Reds', 'Vets', { role: 'henchman', stats: HUMAN, counters: { xp: '8' } }))
      .play(drew());
    expect(game.offers(settle('Vets', 'advance', 'roll', 'S'))).toEqual([
      'WS',
      'BS',
      'I',
      'A',
      'Ld',
      'None, or not known',
    ]);
  });

  test.each([
    ['Anna', [2, 4, 6, 8, 11, 14, 17, 20, 24, 28, 32, 36, 41, 46, 51, 57, 63, 69, 76, 83, 90].slice(8)],
    ['Lads', [2, 5, 9, 14]],
  ])('is due to %s at each of %j, and not a point sooner', (name, totals) => {
    const due = (xp) => mordheim().play(setXp(name, xp)).advancesDue(name);
    expect(totals.flatMap((xp) => [due(xp - 1), due(xp)])).toEqual(totals.flatMap((_, passed) => [passed, passed + 1]));
  });
});

describe('a captive', () => {
  const heldBy = (start, captor, outsiders?) =>
    start().play(battle({ win: [captor], loss: ['Reds'], fell: { Anna: [61] }, outsiders }));
  const killings = (game) => game.ways('Anna').filter((way) => ['zombie', 'sacrifice'].includes(way));

  test('can be raised or sacrificed by an outsider of no stated type, but not by a warband whose type is blank', () => {
    expect(killings(heldBy(mordheim, 'Visitors'))).toEqual(['zombie', 'sacrifice']);
    expect(killings(heldBy(mordheim, 'Visitors', { Visitors: { warbandType: 'Skaven' } }))).toEqual([]);
    expect(killings(heldBy(mordheim, 'Blues').play(editForce('Blues', { fields: { warbandType: '' } })))).toEqual([]);
  });

  test('is exchanged with an outsider on the players’ word, and with a warband only for one whom their own holds', () => {
    expect(
      heldBy(mordheim, 'Visitors')
        .play(settle('Anna', 'captive', 'exchange'))
        .canPlay('Anna'),
    ).toBe(true);
    const game = heldBy(mordheim, 'Blues').play(battle({ win: ['Greens'], loss: ['Blues'], fell: { Dara: [61] } }));
    expect(game.obstacle(settle('Anna', 'captive', 'exchange'))).toMatch('holds no captive');
  });

  test('who is sacrificed gives experience to the captor’s leader alone', () => {
    const game = heldBy(mordheim, 'Greens').play(recruit('Greens', 'Acolyte', {}));
    game.play(settle('Anna', 'captive', 'sacrifice'));
    expect([game.count('Egon', 'xp'), game.count('Acolyte', 'xp')]).toEqual([23, 0]);
  });

  test.each([
    ['zombie', 'Zombies'],
    ['skeleton', 'Skeletons'],
  ])('who is raised as a %s joins the captor’s %s', (way, type) => {
    const game = heldBy(mousillon, 'Blues').play(
      recruit('Blues', 'Risen', { role: 'henchman', type }),
      recruit('Blues', 'Lord', { type }),
    );
    expect(game.play(settle('Anna', 'captive', way)).count('Risen', 'members')).toBe(2);
  });
});

test('a loser in the pits keeps what is neither weapon nor armour, and is asked only about what is on no list', () => {
  const game = mordheim()
    .play(...['Helmet', 'Lantern', 'Club of oak'].map((item) => byHand('Anna', 'addItem', item)))
    .play(annaRolls(65));
  const asked = game
    .page(settle('Anna', 'pits', 'lost'))
    .prompts('d0')
    .map(({ label }) => label);
  expect(asked.filter((label) => /Helmet|Lantern|oak/.test(label))).toEqual(['Club of oak is a weapon or armour']);
  expect(game.play(settle('Anna', 'pits', 'lost', { Rope: false }, 22)).items('Anna')).toEqual(['Rope', 'Lantern']);
});

test('M12: a trait that is rolled twice is had once', () => {
  for (const [dice, trait] of [
    [[24, 1], 'Stupidity'],
    [[24, 6], 'Frenzy'],
    [[62], 'Hardened'],
    [[64], 'Horrible Scars'],
  ])
    expect(
      mordheim()
        .play(annaRolls(...dice))
        .play(annaRolls(...dice))
        .marks('Anna'),
    ).toEqual([trait]);
});

test('M17: outside a battle, any warrior of the other warband can have been the attacker', () => {
  expect(mordheim().offers(rollOn('Anna', 'injuries', 56, 1, 'Blues'))).toEqual(['Cato', 'Dara', 'Ghouls', 'Nobody']);
});

test('a Deep Wound is a D3, and a hired sword who is lost is dead, with no member counted out', () => {
  expect(mordheim().asks(annaRolls(35)).sides).toEqual([3]);
  const game = mordheim().play(recruit('Reds', 'Ogre', { role: 'hired-sword', type: 'Ogre' }));
  expect(game.play(drew({ fell: { Ogre: [2] } })).get('Ogre').gone).toBe('Dead');
});

test('the enemies that a hero puts out are counted as kills', () => {
  expect(
    mordheim()
      .play(drew({ after: { Anna: [{ Enemies: 2 }] } }))
      .count('Anna', 'kills'),
  ).toBe(2);
});

test('a warband sells once for each battle, and keeping its wyrdstone uses up that sale', () => {
  const game = mordheim()
    .play(byHand('Reds', 'setCounter', 'Wyrdstone', 5))
    .play(lost())
    .play(lost());
  const sales = () => game.matters('Reds').filter((label) => label === 'Wyrdstone to sell').length;
  const left = [sales()];
  for (const move of [settle('Reds', 'sale', 'hoard'), settle('Reds', 'sale', 'sell', { Shards: 1 }), lost()]) {
    game.play(move);
    left.push(sales());
  }
  expect(left).toEqual([2, 1, 0, 1]);
});

test('Zombies show no race, while a Necromancer is Human', () => {
  const game = band('Undead');
  const race = game.state.campaign.rules.fields.find(({ id }) => id === 'race');
  const shown = (name) => new Evaluator(game.state).shownValue(game.get(name), race);
  expect({ zombies: shown('Troops'), necromancer: shown('Second') }).toEqual({ zombies: '', necromancer: 'Human' });
});

test('M12: stat losses stop at 0', () => {
  const game = mordheim()
    .play(edit('Anna', { stats: { M: '1' } }))
    .play(annaRolls(22))
    .play(annaRolls(22));
  expect(game.stat('Anna', 'M')).toBe(0);
});
