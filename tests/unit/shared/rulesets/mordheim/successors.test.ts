import { describe, expect, test } from 'vitest';
import { hire } from '../../../../../scripts/play/list-moves.ts';
import { act, byHand, edit, force, recruit, rollOn, settle } from '../../../../../scripts/play/moves.ts';
import { band, skirmish } from '../../../support/warbands.ts';

const appoint = (...answers) => settle('Band', 'succession', 'appoint', ...answers);
const dies = (...names) => skirmish({ fell: Object.fromEntries(names.map((name) => [name, [11]])) });
const leaders = (game) =>
  game
    .get('Band')
    .members.map((id) => game.state.holders.get(id))
    .filter(({ fields, gone }) => fields.leader && !gone)
    .map(({ name }) => name);

describe('when the leader is gone', () => {
  test('a Flagellant never takes over, nor a henchman, whatever their Leadership', () => {
    const game = band('Witch Hunters').play(
      rollOn('Troops', 'henchmanAdvance', 55, 'Lad', 'Combat', 'Speed', 11, 'Dodge', 11),
    );
    game.play(hire('Band', ['Zealot'])).play(edit('Zealot', { stats: { Ld: '9' } }));
    expect(leaders(game.play(dies('Chief'), appoint()))).toEqual(['Second']);
  });

  test('the Necromancer takes over before a Dreg with more Leadership, and with neither the Undead end', () => {
    const game = band('Undead')
      .play(hire('Band', ['Dreg']))
      .play(edit('Dreg', { stats: { Ld: '9' } }));
    expect(leaders(game.copy().play(dies('Chief'), appoint()))).toEqual(['Second']);
    expect(game.play(dies('Chief', 'Second')).obstacle(appoint())).toMatch('an Undead warband ends');
  });

  test('a Vampire who comes back leads before the Necromancer, and needs none', () => {
    const game = band('Undead')
      .play(dies('Chief'), appoint())
      .play(edit('Second', { stats: { Ld: '10' } }));
    expect(leaders(game.play(byHand('Chief', 'setFate')).play(appoint()))).toEqual(['Chief']);
  });

  test('a new Vampire is hired after a game without one, and not after the next has died in turn', () => {
    const game = band('Undead')
      .play(dies('Chief'), appoint())
      .play(skirmish())
      .play(hire('Band', ['Vampire']));
    expect(game.play(dies('Vampire'), appoint()).obstacle(hire('Band', ['Vampire']))).toMatch(
      'after a game without one',
    );
  });

  test('the Magister’s successor may choose a ritual in place of an advance, but only as leader', () => {
    const game = band('Possessed').play(dies('Chief'), appoint()).play(skirmish()).play(skirmish());
    const caster = game.copy().play(settle('Second', 'advance', 'calling', 'Dark Blood'));
    expect([caster.marks('Second'), caster.advancesDue('Second')]).toEqual([
      ['Skill list: Chaos Rituals', 'Spell: Dark Blood (difficulty 8)'],
      0,
    ]);
    const later = caster.play(byHand('Second', 'setCounter', 'Experience', 14));
    expect(later.ways('Second')).toEqual(['roll']);
    expect(
      game
        .play(hire('Band', ['Mutant', 'Spines']))
        .play(act('Mutant', 'promote'))
        .ways('Second'),
    ).toEqual(['roll']);
  });

  test('a Captain’s successor has no such choice', () => {
    expect(band().play(dies('Chief'), appoint()).play(skirmish()).play(skirmish()).ways('Second')).toEqual(['roll']);
  });
});

test('Make leader is for a hero who is not the leader, and the old leader steps down', () => {
  const game = band().play(act('Second', 'promote'));
  expect(leaders(game)).toEqual(['Second']);
  for (const name of ['Second', 'Troops']) expect(game.obstacle(act(name, 'promote')), name).toBeDefined();
});

test('only a warband’s first hero leads by joining', () => {
  const game = band().play(
    force('Typed', 'Sam'),
    recruit('Typed', 'Porters', { role: 'henchman' }),
    recruit('Typed', 'First', {}),
  );
  expect(game.field('First', 'leader')).toBe(true);
  const leaderless = game
    .play(dies('Chief'))
    .play(hire('Band', ['Warrior']))
    .play(hire('Band', ['Youngblood']));
  expect(leaders(leaderless)).toEqual([]);
});

test('L10: the rout number is a quarter of those who can play, hired swords included, rounded up', () => {
  const game = band();
  const routs = [game.field('Band', 'rout'), game.play(hire('Band', ['Pit Fighter'])).field('Band', 'rout')];
  expect([...routs, game.play(skirmish()).field('Band', 'rout')]).toEqual([1, 2, 1]);
});
