import { describe, expect, test } from 'vitest';
import { aftermath, hire, muster } from '../../../../../scripts/play/list-moves.ts';
import { battle, byHand, edit, force, recruit, rollOn, settle } from '../../../../../scripts/play/moves.ts';
import { D6, range, twoDice } from '../../../support/game.ts';
import { band, gold, skirmish } from '../../../support/warbands.ts';

const given = (name, item) => byHand(name, 'addItem', item);
const carrying = (...items) => band().play(...items.map((item) => given('Chief', item)));
const questions = (game, ...moves) =>
  game.page(...moves).outcome.sections.flatMap(({ shown }) => shown.flatMap((item) => item.label ?? []));
const exploring = (dice, ...answers) => [
  byHand('Band', 'addMatter', dice.length),
  settle('Band', 'exploration', 'explore', [...dice].map(Number), ...answers),
];

describe('a drug', () => {
  const used = (item, dice) => carrying(item).play(skirmish({ after: { Chief: [{ Used: true }, dice] } }));
  const totalsThatTell = (item, totals, diceFor) =>
    totals.filter((total) => Object.keys(used(item, diceFor(total)).condition('Chief')).length > 0);

  test('leaves its mark only on the book’s totals', () => {
    expect(totalsThatTell('Crimson shade', range(2, 12), twoDice)).toEqual([2, 3, 12]);
    expect(totalsThatTell('Mandrake root', [2, 3, 4, 12], twoDice)).toEqual([2, 3]);
    expect(totalsThatTell('Mad cap mushrooms', [1, 2, 6], Number)).toEqual([1]);
  });

  test('is kept unless it is ticked, and nothing else is asked about', () => {
    const game = carrying('Crimson shade', 'Lantern');
    expect(questions(game, skirmish()).filter((label) => /Used|wardog/.test(label))).toEqual(['Used Crimson shade']);
    expect(game.play(skirmish()).items('Chief')).toEqual(['Dagger', 'Crimson shade', 'Lantern']);
  });

  test('must be taken by an addict before every battle, or the addict leaves', () => {
    const addict = () => used('Crimson shade', 11);
    const dosed = addict().play(given('Chief', 'Crimson shade'), given('Chief', 'Dark venom'));
    expect(dosed.play(skirmish({ after: { Chief: [34] } })).items('Chief')).toEqual(['Dagger', 'Dark venom']);
    const fates = ['Leaves', 'Was given'].map((answer) => addict().play(skirmish({ before: { Chief: [answer] } })));
    expect(fates.map((game) => game.get('Chief').gone)).toEqual(['Left', undefined]);
  });
});

test('silk clothes are at risk only on a leader who falls, and a wardog only if it was out of action', () => {
  const game = carrying('Cathayan silk clothes', 'Wardog').play(given('Second', 'Cathayan silk clothes'));
  game.play(skirmish({ fell: { Second: [44] } }));
  expect([game.items('Chief').length, game.items('Second').length]).toEqual([3, 2]);
});

describe('L9', () => {
  const read = (holder, face) =>
    band()
      .play(given(holder, 'Mordheim map'))
      .play(aftermath('Band', settle('Band', 'map', 'read', face)));

  test('a map is used up when it is read, in the stash or by a hero, and a master map stays', () => {
    expect([read('Band', 2).items('Band'), read('Chief', 5).items('Chief'), read('Chief', 6).items('Chief')]).toEqual([
      [],
      ['Dagger'],
      ['Dagger', 'Master map'],
    ]);
  });

  test('a map re-rolls one die on a 2 or a 3, and three on a 5', () => {
    const rerolls = (face) =>
      read('Chief', face)
        .page(...exploring('12345'))
        .prompts('d1')
        .find(({ kind }) => kind === 'keep')?.most;
    expect([1, 2, 3, 4, 5].map(rerolls)).toEqual([undefined, 1, 1, undefined, 3]);
  });

  test.each([
    [1, 'Its next opponent chooses the scenario.'],
    [4, 'It chooses the next scenario.'],
  ])('a map read with a %i is remembered in the next battle alone', (face, reminder) => {
    const game = read('Chief', face);
    expect([1, 2].map(() => game.play(skirmish()).said.includes(reminder))).toEqual([true, false]);
  });

  test('a tome is used up by a wizard for their own list, or with Arcane Lore for Lesser Magic, and by nobody else', () => {
    const tome = 'Tome of magic';
    const wizard = band('Undead')
      .play(given('Second', tome))
      .play(settle('Second', 'tome', 'own', 2));
    expect([wizard.marks('Second').at(-1), wizard.items('Second'), wizard.matters('Second')]).toEqual([
      'Spell: Re-animation (difficulty 5)',
      ['Dagger'],
      [],
    ]);
    const game = carrying(tome);
    expect(game.matters('Chief')).toEqual([]);
    expect(game.play(rollOn('Chief', 'heroAdvance', 11, 'Arcane Lore')).ways('Chief')).toEqual(['lesser']);
    expect(
      game
        .play(settle('Chief', 'tome', 'lesser', 5))
        .marks('Chief')
        .slice(1),
    ).toEqual(['Skill list: Lesser Magic', 'Spell: Luck of Shemtek (difficulty 6)']);
  });
});

test('Cloven Hoofs do not count against the maximum Movement', () => {
  const game = band('Possessed')
    .play(hire('Band', ['Possessed', 'Cloven Hoofs']))
    .play(edit('Possessed', { stats: { S: '6', A: '5' } }));
  expect(game.play(rollOn('Possessed', 'heroAdvance', 33, 'M')).stat('Possessed', 'M')).toBe(7);
  expect(game.offers(rollOn('Possessed', 'heroAdvance', 33))).not.toContain('M');
});

describe('at a location', () => {
  /** Chief and Third are free, and Second is a captive. */
  const withCaptive = (list, type) =>
    band(list)
      .play(hire('Band', [type, type === 'Mutant' ? 'Spines' : '', { name: 'Third' }]))
      .play(byHand('Second', 'addMatter', 'Captured', 'Visitors'));

  test.each([
    ['Well', '11', 'Reikland', 'Youngblood', [], []],
    ['Prisoners', '333', 'Possessed', 'Mutant', [1], []],
    ['Graveyard', '5555', 'Sisters', 'Sister Superior', [1], []],
    ['Pit', '111111', 'Reikland', 'Youngblood', [], ['Nobody']],
    ['Fighting Arena', '555555', 'Reikland', 'Youngblood', ['A hero'], []],
  ])('only a free hero is chosen for the %s', (_, dice, list, type, answers, more) => {
    expect(withCaptive(list, type).offers(...exploring(dice, ...answers))).toEqual(['Chief', 'Third', ...more]);
  });

  test('the notebook is for a free hero who lacks Academic skills, and a blessing for a free warrior’s weapon', () => {
    expect(
      withCaptive('Reikland', 'Youngblood')
        .play(...exploring('22222', 111))
        .marks('Third'),
    ).toEqual(['Skill list: Academic']);
    const hunters = withCaptive('Witch Hunters', 'Zealot').play(given('Chief', 'Helmet'));
    expect(hunters.offers(...exploring('2222', 111))).toEqual(['Chief', 'Third']);
    expect(hunters.play(...exploring('2222', 111, 'Chief')).marks('Chief')).toEqual(['Blessed weapon: Dagger']);
  });

  test('a prisoner joins only a group of humans', () => {
    const game = band('Witch Hunters').play(
      hire('Band', ['Warhound']),
      recruit('Band', 'Elves', { role: 'henchman', fields: { race: 'Elf' } }),
    );
    expect(game.offers(...exploring('333', 11))).toEqual(['Troops', 'None']);
  });

  test('the Leadership test is the leader’s, though another has more', () => {
    const game = band().play(edit('Second', { stats: { Ld: '10' } }));
    expect(
      game
        .copy()
        .play(...exploring('55555', 1, 45))
        .items('Band'),
    ).toEqual([]);
    expect(gold(game.play(...exploring('111', 45, 2))) - gold(band())).toBe(2);
  });

  test('a warband that is on no list goes by the type that was typed for it', () => {
    const typed = band().play(force('Typed', 'Sam', { fields: { warbandType: 'Witch Hunters of Ostmark' } }));
    const tavern = [byHand('Typed', 'addMatter', 3), settle('Typed', 'exploration', 'explore', 111)];
    expect(typed.asks(...tavern).sides).toHaveLength(4);
  });

  test('the Sisters hate grave robbers too', () => {
    const sisters = muster('Nuns', 'Sam', 'Sisters', [
      ['Matriarch', '', { answers: [1] }],
      ['Novice', '', { models: 2 }],
    ]);
    const game = band()
      .play(...exploring('5555', 'Rob', 1))
      .play(sisters);
    expect(game.play(battle({ draw: ['Band', 'Nuns'] })).said.join()).toContain('Nuns hate it');
  });

  test.each([
    ['333', 'Undead', []],
    ['333', 'Possessed', []],
    ['222', 'Reikland', [4]],
    ...[1, 3, 4, 6].map((face) => ['444', 'Reikland', [face]]),
    ...[4, 5].map((face) => ['1111', 'Reikland', [face]]),
    ...[2, 3, 4, 5].map((face) => ['4444', 'Reikland', [face]]),
    ['55555', 'Reikland', []],
    ...[1, 2].map((face) => ['333333', 'Reikland', [face]]),
    ['222222', 'Reikland', [11111, 4]],
    ['222222', 'Reikland', [11111, 1, 4]],
    ...[0, 1, 2, 3, 4, 7].map((missed) => ['444444', 'Reikland', [111, 1, ...Array(missed).fill(1), 6]]),
  ])('%s for %s after %j goes on to a D3', (dice, list, answers) => {
    expect(band(list).asks(...exploring(dice, ...answers)).sides).toEqual([3]);
  });

  test('each artefact has its face, and is rolled again once it has been found', () => {
    const game = band();
    for (const face of D6) game.play(rollOn('Band', 'artefacts', ...(face === 6 ? [1, 2, 3, 4, 5, 6] : [face])));
    expect(game.items('Band')).toEqual([
      'The Boots and Rope of Pieter',
      'The Count of Ventimiglia’s Misericordia',
      'Att’la’s Plate Mail',
      'Bow of Seeking',
      'Executioner’s Hood',
      'All-seeing Eye of Numas',
    ]);
    expect(game.play(rollOn('Band', 'artefacts')).items('Band')).toHaveLength(6);
  });
});

describe('a scenario’s experience', () => {
  const mixed = () => band('Undead').play(hire('Band', ['Dreg'], ['Ogre', 'Sword, Axe']));
  const gains = (game) => ['Troops', 'Ogre Bodyguard', 'Dreg'].map((name) => game.count(name, 'xp'));

  test.each(['Street Fight', 'Hidden Treasure'])('in %s is for a hero who fought', (scenario) => {
    expect(mixed().offers(skirmish({ scenario, benched: ['Second'] }))).toEqual(['Chief', 'Dreg', 'Nobody']);
  });

  test('for a counter or a breakthrough is not for a hired sword or a Zombie', () => {
    const held = [{ Counters: 1 }];
    const hunt = mixed().play(
      skirmish({ scenario: 'Wyrdstone Hunt', after: { Troops: held, 'Ogre Bodyguard': held, Dreg: held } }),
    );
    expect([gains(hunt), hunt.count('Band', 'shards')]).toEqual([[0, 1, 2], 3]);
    expect(
      questions(mixed(), skirmish({ scenario: 'Breakthrough' })).filter((label) => label === 'Broke through'),
    ).toHaveLength(3);
  });

  test('for every survivor is not for one who sat out', () => {
    expect(gains(mixed().play(skirmish({ benched: ['Dreg'], after: { Band: [{ 'Scenario XP': 2 }] } })))).toEqual([
      0, 3, 0,
    ]);
  });

  test('a Chance Encounter starts with a D3, and a hero who sat out or a henchman who fell costs no shard', () => {
    const fight = (more) => skirmish({ scenario: 'Chance Encounter', ...more });
    expect(band().asks(fight({})).sides).toEqual([3]);
    const game = band().play(
      fight({
        benched: ['Second'],
        before: { Band: [2] },
        fell: { Troops: [6], Chief: [44] },
        after: { Band: [1, 0] },
      }),
    );
    expect(game.count('Band', 'shards')).toBe(1);
  });
});
