import { describe, expect, test } from 'vitest';
import { aftermath, muster } from '../../../../scripts/play/list-moves.ts';
import { act, battle, byHand, closePeriod, settle } from '../../../../scripts/play/moves.ts';
import { soundRules } from '../../../../shared/journal/rules-file.ts';
import { Game } from '../../support/game.ts';
import { tinyRules } from '../../support/tiny-game.ts';

const set = (id, ...names) => ({ id, name: id, skills: names.map((name) => ({ id: name.toLowerCase(), name })) });
const stats = { Might: 3, Wits: 4 };
const learn = (more) => ({ do: 'learn', what: 'skill', mark: 'skill', ...more });

const rulesWith = (steps, sections = {}) =>
  tinyRules({
    roles: [
      { id: 'fighter', label: 'Fighter' },
      { id: 'boss', label: 'Boss' },
    ],
    counters: [{ id: 'xp', label: 'XP', on: 'character', start: 10 }],
    marks: [{ id: 'skill', label: 'Skill' }],
    factions: [{ id: 'thieves', name: 'Thieves' }],
    types: [
      { id: 'thug', name: 'Thug', role: 'fighter', cost: 20, stats, skills: ['brawn'], secondarySkills: ['guile'] },
      { id: 'chief', name: 'Chief', role: 'boss', cost: 90, stats: { Might: 6, Wits: 6 }, skills: ['guile'] },
    ],
    skillLists: [set('brawn', 'Lift', 'Shove', 'Hurl'), set('guile', 'Hide', 'Lie')],
    actions: [{ id: 'grow', label: 'Grow', steps }],
    ...sections,
  });

const gameWith = (steps, sections?) =>
  Game.of(soundRules(rulesWith(steps, sections)), muster('Reds', 'Rita', 'Thieves', [['Thug', '', { name: 'Anna' }]]));

describe('promotion', () => {
  test('changes the role, and leaves everything else about the character', () => {
    const game = gameWith([{ do: 'promote', role: 'boss' }]);
    const before = game.get('Anna');
    expect(game.play(act('Anna', 'grow')).get('Anna')).toEqual({ ...before, role: 'boss' });
  });

  test('to a type brings its name and its skills, but not its stats or its cost', () => {
    const game = gameWith([{ do: 'promote', role: 'boss', type: 'chief' }, learn()]);
    expect(game.offers(act('Anna', 'grow'))).toEqual(['Hide', 'Lie', 'Another, typed in']);
    expect(game.play(act('Anna', 'grow', 'Lie')).get('Anna')).toMatchObject({ type: 'Chief', cost: 20, stats });
  });
});

describe('skills', () => {
  test.each([
    ['primary', {}, ['Lift', 'Shove', 'Hurl']],
    ['secondary', { secondary: true }, ['Hide', 'Lie']],
    ['named', { from: ['guile', 'brawn'] }, ['Hide', 'Lie', 'Lift', 'Shove', 'Hurl']],
  ])('a choice among the %s sets offers just those', (_, more, skills) => {
    expect(gameWith([learn(more)]).offers(act('Anna', 'grow'))).toEqual([...skills, 'Another, typed in']);
  });

  test('a rolled skill that is known is rolled again, and the record says why', () => {
    const game = gameWith([learn({ what: 'rolledSkill' })]).play(act('Anna', 'grow', 2));
    game.play(act('Anna', 'grow', 2, 3));
    expect(game.said).toContain('Shove is known already: rolled again.');
    expect(game.marks('Anna')).toEqual(['Skill: Shove', 'Skill: Hurl']);
  });

  test('a set with nothing left in it is not offered for a roll', () => {
    const steps = [
      learn({ skill: 'hide' }),
      learn({ skill: 'lie' }),
      learn({ what: 'rolledSkill', from: ['guile', 'brawn'] }),
    ];
    expect(gameWith(steps).asks(act('Anna', 'grow'))).toMatchObject({ kind: 'dice', label: 'brawn', sides: [3] });
  });

  test('a skill that a rule gives is given once, and is the same as one that is typed', () => {
    const typed = gameWith([learn({ skill: 'hide' })]).play(byHand('Anna', 'addMark', 'Hide'));
    expect(typed.page(act('Anna', 'grow')).outcome.parts).toEqual([]);
  });

  test('a rule cannot give a skill that is on no list', () => {
    expect(() => soundRules(rulesWith([learn({ skill: 'fly' })]))).toThrow('There is no skill "fly"');
  });

  test('experience can be spent on them, until too little is left', () => {
    const game = gameWith([{ do: 'count', counter: 'xp', by: -6 }, learn()]).play(act('Anna', 'grow', 'Lift'));
    expect(game.count('Anna', 'xp')).toBe(4);
    expect(game.obstacle(act('Anna', 'grow'))).toMatch(/Anna has (only )?4/);
  });
});

describe('the end of a period', () => {
  const rest = { do: 'mark', label: 'Resting', out: true, lasts: { clock: 'periods', count: 1 } };
  const start = () =>
    gameWith([rest], {
      procedures: [
        { id: 'end', on: 'periodEnd', when: 'self.before.available', steps: [{ do: 'open', matter: 'chore' }] },
      ],
      matters: [{ id: 'chore', name: 'Chore', periodEnd: true, ways: [{ id: 'do', label: 'Do it', steps: [] }] }],
    });

  test('its rules see who was out while it lasted', () => {
    const game = start().play(act('Anna', 'grow')).play(closePeriod('Round 2'));
    expect({ canPlay: game.canPlay('Anna'), toDo: game.matters('Anna') }).toEqual({ canPlay: true, toDo: [] });
  });

  test('its page is named for it, and waits through later battles until it is done', () => {
    const game = start()
      .play(closePeriod('Round 2'))
      .play(battle({ win: ['Reds'], loss: ['Strangers'] }));
    const title = () => game.page(aftermath('Reds', act('Anna', 'grow'))).outcome.title;
    expect(title()).toBe('Reds: End of Round 1');
    game.play(settle('Anna', 'chore', 'do'));
    expect(title()).toBe('Reds: Aftermath');
  });
});
