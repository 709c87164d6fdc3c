import { describe, expect, test } from 'vitest';
import { act, byHand, rollOn, settle } from '../../../../../scripts/play/moves.ts';
import { having, host, RULES, setting, veteran } from '../../../support/crusade-forces.ts';
import { D6 } from '../../../support/game.ts';

/** A unit that has just reached this XP, and is owed one honour. */
const owed = (keywords, xp = 6, ...more) =>
  host(veteran('Unit', keywords, xp - 1, { stats: '6 4 3 2 6 1' }), ...more).play(
    byHand('Unit', 'setCounter', 'Experience', xp),
  );
const take = (way, ...answers) => settle('Unit', 'honour', way, ...answers);
const points = (game) => game.field('Unit', 'crusadePoints');
const traitTables = (game) => game.ways('Unit').filter((id) => RULES.tables.some((table) => table.id === id));

describe('battle traits', () => {
  test.each([
    ['tyrannic', 'CHARACTER, INFANTRY', ['tyrannicCharacter', 'tyrannicInfantry']],
    ['tyrannic', 'CHARACTER, VEHICLE', ['tyrannicVehicle']],
    ['tyrannic', 'VEHICLE, WALKER', []],
    ['tyrannic', 'Mounted', ['tyrannicMounted']],
    ['pariah', 'CHARACTER, INFANTRY', ['pariahCharacter']],
    ['pariah', 'CHARACTER, MONSTER', ['pariahMonsterOrVehicle']],
    ['pariah', 'INFANTRY', ['pariahInfantry']],
    ['pariah', 'MOUNTED', ['pariahMounted']],
    ['nachmund', 'INFANTRY, JUMP PACK', ['nachmundInfantry', 'nachmundJumpPack', 'nachmundAnyUnit']],
    ['nachmund', 'BEAST', ['nachmundBeast', 'nachmundAnyUnit']],
  ])('in %s, %s fits %j', (book, keywords, tables) => {
    expect(traitTables(owed(keywords, 6, setting({ book })))).toEqual(tables);
  });

  test('a table of three is read as 1–2, 3–4 and 5–6', () => {
    const game = owed('MOUNTED', 6, setting({ book: 'nachmund' }));
    expect(D6.flatMap((die) => game.copy().play(take('nachmundMounted', die)).marks('Unit'))).toEqual(
      ['Cavalry Outriders', 'Evasive', 'Shock Cavalry'].flatMap((name) => [name, name]),
    );
  });

  test.each([
    ['tyrannicVehicle', 5, { M: 2 }],
    ['tyrannicInfantry', 3, { OC: 1 }],
    ['tyrannicMounted', 1, { M: 2 }],
    ['pariahCharacter', 3, { OC: 3 }],
    ['pariahCharacter', 5, { W: 1 }],
    ['pariahMonsterOrVehicle', 2, { OC: 2 }],
    ['pariahMounted', 1, { M: 2 }],
    ['nachmundMonsterOrVehicle', 2, { M: 2 }],
    ['nachmundMonsterOrVehicle', 3, { W: 2 }],
    ['nachmundBeast', 6, { T: 1 }],
  ])('%s %i changes the card by %j', (table, die, stats) => {
    expect(
      owed('INFANTRY')
        .play(rollOn('Unit', table, die))
        .condition('Unit').forGood,
    ).toEqual(stats);
  });

  test('a table with nothing left is not offered', () => {
    const game = owed(
      'CHARACTER',
      6,
      setting({ book: 'nachmund' }),
      having('Unit', 'Drop Zone Veterans', 'Stealthy Arrival', 'Precision Insertion'),
    );
    expect(traitTables(game)).toEqual([]);
  });

  test('a TITANIC unit’s trait and modification are each worth 2, and its scar −1', () => {
    const game = owed('VEHICLE, TITANIC').play(
      take('tyrannicVehicle', 1),
      rollOn('Unit', 'modifications', 12, 'Sword'),
      ...having('Unit', 'Fatigued'),
    );
    expect(points(game)).toBe(3);
  });

  test('a unit with its most honours drops one first: three, or six for a CHARACTER', () => {
    const three = having('Unit', 'Headhunters', 'Resolute Veterans', 'Vanguard Espionage');
    expect(
      owed('INFANTRY', 6, three)
        .play(take('tyrannicInfantry', 'Headhunters', 3))
        .marks('Unit'),
    ).toEqual(['Resolute Veterans', 'Vanguard Espionage', 'Obdurate Obedience']);
    expect(owed('INFANTRY, CHARACTER', 6, three).play(take('tyrannicInfantry', 3)).marks('Unit')).toHaveLength(4);
  });

  test('a typed honour and a typed scar count for the Crusade points that are typed', () => {
    const game = owed('INFANTRY').play(
      take('typed', 'Oathsworn', { 'Its Crusade': '2' }),
      act('Unit', 'awardHonour', 'Banner'),
      act('Unit', 'awardScar', 'Cursed', { 'Its Crusade': '-2' }),
    );
    expect({ marks: game.marks('Unit'), points: points(game), owed: game.matters('Unit') }).toEqual({
      marks: ['Oathsworn', 'Banner', 'Cursed'],
      points: 1,
      owed: [],
    });
  });
});

describe('weapon modifications', () => {
  test('a weapon is modified once, and one that is not on the card is typed', () => {
    const game = owed('INFANTRY', 6, rollOn('Unit', 'modifications', 61, 'Sword')).play(
      take('modification', 34, 'Pistol'),
    );
    expect({ marks: game.marks('Unit'), items: game.items('Unit') }).toEqual({
      marks: [
        'Modification on Sword: Finely Balanced and Precise',
        'Modification on Pistol: Armour Piercing and Master-worked',
      ],
      items: ['Sword', 'Pistol'],
    });
  });

  test('one that is added by hand sits on its weapon too', () => {
    const game = owed('INFANTRY').play(
      byHand('Unit', 'addMark', 'Modification', { Detail: 'Brutal and Heirloom' }, 'Sword'),
    );
    expect({ marks: game.marks('Unit'), points: points(game) }).toEqual({
      marks: ['Modification on Sword: Brutal and Heirloom'],
      points: 1,
    });
  });

  test('each of the 15 pairs can be chosen', () => {
    expect(owed('INFANTRY').asks(take('modification')).modifiers[0].options).toHaveLength(1 + 15);
  });

  test('a weapon that is rearmed away takes its modification, which is not owed again', () => {
    const game = owed('INFANTRY')
      .play(take('modification', 25, 'Sword'))
      .play(act('Unit', 'rearm', { 'Give up Sword': true, 'New wargear': 'Axe' }));
    expect({
      marks: game.marks('Unit'),
      items: game.items('Unit'),
      points: points(game),
      owed: game.matters('Unit'),
    }).toEqual({ marks: [], items: ['Axe'], points: 0, owed: [] });
  });
});

describe('relics', () => {
  const grades = (game) => game.ways('Unit').filter((id) => /Artificer|Antiquity|Legendary/.test(id));

  test.each([
    ['INFANTRY', 16, []],
    ['CHARACTER', 16, ['tyrannicArtificer']],
    ['CHARACTER', 31, ['tyrannicArtificer', 'tyrannicAntiquity']],
    ['CHARACTER', 51, ['tyrannicArtificer', 'tyrannicAntiquity', 'tyrannicLegendary']],
  ])('%s at %i XP may take %j', (keywords, xp, offered) => {
    expect(grades(owed(keywords, xp))).toEqual(offered);
  });

  test.each([
    ['tyrannicArtificer', 'Biosplint Gland', 1],
    ['tyrannicAntiquity', 'Sigil of Sol', 2],
    ['tyrannicLegendary', 'Vortex Grenade', 3],
  ])('%s %s is worth %i, TITANIC or not', (way, relic, worth) => {
    expect(points(owed('CHARACTER, TITANIC', 51).play(take(way, relic)))).toBe(worth);
  });

  test('keywords decide among the Antiquity relics', () => {
    expect(owed('CHARACTER, PSYKER', 31).offers(take('tyrannicAntiquity'))).toEqual([
      'Sigil of Sol',
      'Shadesplinter Cloak',
      'Lantern of Detestation',
      'Shard of Dying Light',
    ]);
  });

  test('a force holds a relic once, and can take it again when it is lost', () => {
    const game = owed('CHARACTER', 31, veteran('Other', 'CHARACTER'), having('Other', 'Sigil of Sol'));
    expect(game.offers(take('tyrannicAntiquity'))).not.toContain('Sigil of Sol');
    expect(game.play(byHand('Other', 'removeMark')).offers(take('tyrannicAntiquity'))).toContain('Sigil of Sol');
  });

  test('the Armour of the Soulless Sentry gives +1 T and a save better by 1', () => {
    const game = owed('CHARACTER', 6, setting({ book: 'pariah' })).play(take('pariahArtificer', 'Armour of the'));
    expect({ T: game.stat('Unit', 'T'), Sv: game.stat('Unit', 'Sv') }).toEqual({ T: 5, Sv: 2 });
  });

  test('a relic weapon cannot then be modified', () => {
    const game = owed('CHARACTER').play(take('tyrannicArtificer', 'Artificer Weapon', 'Sword'));
    expect(game.marks('Unit')).toEqual(['Artificer Weapon on Sword']);
    expect(game.asks(rollOn('Unit', 'modifications', 12)).label).toBe('The weapon’s name');
  });
});
