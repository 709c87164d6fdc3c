import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { act, battle, byHand, deed, editForce, force, recruit, settle } from '../../../../scripts/play/moves.ts';
import { Page } from '../../../../scripts/play/page.ts';
import { fieldText } from '../../../../shared/model/catalogues.ts';
import { whyOut } from '../../../../shared/model/condition.ts';
import { standingsOf } from '../../../../shared/model/standings.ts';
import { editForm, forceForm, patternsFor, startingProfile } from '../../../../shared/play/filled-forms.ts';
import { nextSeason, portableRules } from '../../../../shared/play/season.ts';
import { sideOf, withNewlyAble } from '../../../../shared/play/sides.ts';
import { standIn } from '../../../../shared/play/stand-in.ts';
import { Evaluator } from '../../../../shared/rules/evaluator.ts';
import { mattersOf, whyNotYet } from '../../../../shared/rules/matters.ts';
import { builtInRules } from '../../../../shared/rulesets/index.ts';
import { annaRolls, crusade, drew, heresy, HUMAN, lost, MARINE, mordheim, won } from '../../support/armies.ts';
import { Game } from '../../support/game.ts';

const rulesOf = (game) => game.state.campaign.rules;
const advance = (name, ...answers) => settle(name, 'advance', 'roll', ...answers);
const standing = (game, name, by?) => {
  const { win, draw, loss } = standingsOf(game.state, by).find((row) => row.name === name);
  return [win, draw, loss];
};
const strengthOptions = ({ modifiers }) => modifiers[1].options.map(({ label }) => label);
const IN_WORDS = ['Neither', 'Strength of double the Toughness or more (−2)', 'Strength below the Toughness (+1)'];

describe('a roll for nobody in particular', () => {
  function quickRoll(game, table, ...answers) {
    const { state, draft } = standIn(builtInRules(game), { table });
    return new Page(state, 'quick', '', [deed(draft.request.deeds[0], ...answers)]);
  }

  test.each([
    ['henchmanAdvance', [23], { S: 1 }],
    ['heroAdvance', [33, 1], { S: 1 }],
    ['heroAdvance', [33, 4], { A: 1 }],
    ['heroAdvance', [45, 1], { W: 1 }],
    ['heroAdvance', [45, 4], { T: 1 }],
  ])('on %s with %j finds no stat at its maximum', (table, dice, stats) => {
    expect(quickRoll('mordheim', table, ...dice).named('The character').marks).toMatchObject([{ stats }]);
  });

  test('asks about the blow in words, as a battle does of someone with no stats', () => {
    expect(strengthOptions(quickRoll('crusade-of-vengeance', 'death').outcome.waiting[0])).toEqual(IN_WORDS);
    const game = crusade().play(recruit('Reds', 'Blank', {}));
    expect(strengthOptions(game.asks(drew({ fell: { Blank: [] } })))).toEqual(IN_WORDS);
  });
});

describe('a battle', () => {
  test('that is left open ticks whoever is freed, paid or hired meanwhile, but nobody who was unticked', () => {
    const game = mordheim()
      .play(recruit('Reds', 'Grom', { role: 'hired-sword', type: 'Ogre' }))
      .play(annaRolls(61));
    const side = {
      ...sideOf(game.state, game.get('Reds'), 0),
      fielded: [game.get('Lads').id],
      benched: [game.get('Bram').id],
    };
    expect(withNewlyAble(game.state, side)).toBe(side);
    game.play(settle('Anna', 'captive', 'release'), settle('Grom', 'upkeep', 'pay', 30), recruit('Reds', 'New', {}));
    expect(withNewlyAble(game.state, side).fielded).toEqual(
      ['Lads', 'Anna', 'Grom', 'New'].map((name) => game.get(name).id),
    );
  });

  test('changed from Won to Lost says that one advance is earned now, and which is dropped', () => {
    const page = heresy().page(
      won(),
      advance('Anna', 'Melee', 1, 'Duellist'),
      advance('Anna', 'Morale', 2, 'Stubborn'),
    );
    for (const side of page.draft.request.battle.sides) side.result = side.result === 'win' ? 'loss' : 'win';
    page.redraw();
    expect(page.outcome.problems).toEqual([{ message: 'Anna now earns one, so the second is dropped: Stubborn.' }]);
    expect(page.named('Anna').marks.map(({ label }) => label)).toEqual(['Duellist']);
  });

  test('between two forces of one player counts both results for that player', () => {
    const game = crusade().play(editForce('Blues', { player: 'Rita' }));
    expect([won(), lost()].map((fight) => standing(game.copy().play(fight), 'Rita', 'player'))).toEqual([
      [1, 0, 1],
      [1, 0, 1],
    ]);
  });
});

describe('a warband', () => {
  const explore = settle('Reds', 'exploration', 'explore', 12);
  const sell = (shards) => settle('Reds', 'sale', 'sell', { 'Shards sold': shards });

  test.each([
    ['in turn', [explore, sell(1), explore, sell(1)]],
    ['afterwards', [explore, explore, sell(1), sell(1)]],
  ])('that leaves two explorations has two sales, %s', (_, moves) => {
    const game = mordheim()
      .play(drew())
      .play(drew())
      .play(...moves);
    expect(game.count('Reds', 'gold')).toBe(500 + 2 * 40);
    expect(game.play(byHand('Reds', 'setCounter', 'Wyrdstone', 3)).matters('Reds')).toEqual([]);
  });

  test('that had nothing to sell saves no sale for later', () => {
    const game = mordheim()
      .play(drew(), settle('Reds', 'exploration', 'skip'))
      .play(drew(), explore);
    expect(game.matters('Reds')).toEqual(['Wyrdstone to sell']);
  });

  test('that pays no upkeep once owes the usual the next time', () => {
    const game = mordheim().play(
      recruit('Reds', 'Grom', { role: 'hired-sword', type: 'Ogre', fields: { upkeep: '30' } }),
    );
    game.play(drew(), settle('Grom', 'upkeep', 'pay', { 'The upkeep': 0 }));
    expect(game.play(drew(), settle('Grom', 'upkeep', 'pay')).count('Reds', 'gold')).toBe(470);
  });

  test('can hire past the experience available, on the organiser’s word, and does not roll for more', () => {
    const game = mordheim()
      .play(recruit('Reds', 'Vets', { role: 'henchman', counters: { xp: '5' } }))
      .play(act('Vets', 'reinforce', 11, true));
    expect(game.said).toContain('Overridden: They would need 5 experience in all, and 2 is available.');
    expect([game.count('Vets', 'members'), game.asks(act('Vets', 'reinforce')).override]).toEqual([2, true]);
  });

  test('is not offered a new leader while a casualty roll waits', () => {
    const game = mordheim().play(drew({ fell: { Anna: [11] }, putOff: ['Bram'] }));
    const whyNot = () => {
      const evaluator = new Evaluator(game.state);
      const open = mattersOf(evaluator, game.get('Reds')).find(({ rule }) => rule.id === 'succession');
      return whyNotYet(evaluator, open, open.rule.ways[0]);
    };
    expect(whyNot()).toBe('All the warband’s injuries come first.');
    game.play(settle('Bram', 'casualty', 'roll', 44));
    expect(whyNot()).toBeUndefined();
  });
});

describe('a veteran', () => {
  const STATS = { M: '4', WS: '4', BS: '4', S: '3', T: '3', W: '1', I: '4', A: '1', Ld: '8' };
  const vets = (more = {}) =>
    recruit('Reds', 'Vets', {
      role: 'henchman',
      type: 'Warriors',
      stats: '4 4 4 3 3 1 4 2 8',
      counters: { xp: '4' },
      ...more,
    });
  const start = { stats: { A: '1' }, counters: { xp: '0' } };

  test('is copied with the starting profile and the starting experience', () => {
    const game = mordheim().play(
      won({ after: { Anna: [{ 'Enemies put out': 2 }] } }),
      advance('Anna', 34, 'WS'),
      vets({ start }),
    );
    expect(startingProfile(rulesOf(game), game.get('Anna'))).toMatchObject({ stats: STATS, counters: { xp: '20' } });
    const { stats, counters } = startingProfile(rulesOf(game), game.get('Vets'));
    expect([stats, counters, game.stat('Vets', 'A')]).toEqual([STATS, {}, 2]);
  });

  test('is copied with the starting profile in a game whose advances name no stat', () => {
    const game = crusade().play(recruit('Reds', 'Old', { stats: MARINE, start: { stats: { WS: '4' }, counters: {} } }));
    expect([game.stat('Old', 'WS'), startingProfile(rulesOf(game), game.get('Old')).stats.WS]).toEqual([5, '4']);
  });

  test('is not the pattern for a type that someone started afresh', () => {
    expect(patternsFor(mordheim().play(vets()).state, 'warriors').map(({ name }) => name)).toEqual(['Lads']);
  });

  test('group with +1 A is asked about it at its next advance, and then rolls 4 and 4 again', () => {
    const game = mordheim().play(vets()).play(drew());
    expect(game.asks(advance('Vets')).label).toMatch(/Which stat did it raise/);
    game.play(advance('Vets', 'A', 44, 23));
    expect(['A', 'S'].map((id) => game.stat('Vets', id))).toEqual([2, 4]);
  });

  test('group whose starting profile was given rolls 4 and 4 again with no question', () => {
    expect(mordheim().play(vets({ start })).play(drew()).asks(advance('Vets')).layout.barred).toEqual([8]);
  });

  test('group that cannot say is asked once', () => {
    const game = mordheim()
      .play(vets())
      .play(byHand('Vets', 'setCounter', 'Experience', 9, 'No'));
    expect(game.play(advance('Vets', 'None', 23)).asks(advance('Vets')).kind).toBe('dice');
  });
});

describe('the Edit form', () => {
  const editing = (game, name, changes, ...answers) => {
    const form = editForm(rulesOf(game), game.get(name));
    return deed({ ...form, ...changes, stats: { ...form.stats, ...changes.stats } }, ...answers);
  };

  test('leaves M at 3 when the line of a hero with a Leg Wound is pasted in', () => {
    const game = mordheim().play(annaRolls(22));
    expect(game.page(editing(game, 'Anna', { stats: { M: '3' } })).outcome.parts).toEqual([]);
  });

  test('gives the stat that is typed, whatever injuries there are', () => {
    const property = fc.property(fc.nat(6), fc.nat(4), (wounds, typed) => {
      const game = mordheim();
      for (let wound = 0; wound < wounds; wound++) game.play(byHand('Anna', 'addMark', 'Leg Wound'));
      game.play(editing(game, 'Anna', { notes: 'Edited', stats: { M: `${typed}` } }));
      expect(game.stat('Anna', 'M')).toBe(typed);
    });
    fc.assert(property, { seed: 14, numRuns: 25 });
  });

  test('does not undo an injury that came while it was open', () => {
    const game = mordheim();
    const opened = editing(game, 'Anna', { notes: 'Edited' });
    expect(game.play(annaRolls(22)).play(opened).stat('Anna', 'M')).toBe(3);
  });

  test('that makes the leader a group asks how many, and a new leader is needed', () => {
    const game = mordheim();
    game.play(editing(game, 'Anna', { role: 'henchman' }, { 'How many': 2 }, 'Yes'));
    expect([game.count('Anna', 'members'), game.matters('Reds')]).toEqual([2, ['A new leader is needed']]);
  });

  test('that makes a group of 3 a hero asks about the other two', () => {
    const game = mordheim();
    const promoted = (...answers) => editing(game, 'Lads', { role: 'hero', name: 'Piet' }, ...answers);
    expect(game.asks(promoted()).label).toBe('What becomes of the other 2 members?');
    expect(game.copy().play(promoted('They were entered')).field('Reds', 'warriors')).toBe(3);
    game.play(promoted('They stay'));
    expect([
      game.get('Piet').role,
      game.count('Lads', 'members'),
      game.items('Lads'),
      game.field('Reds', 'warriors'),
    ]).toEqual(['hero', 2, ['Spear'], 5]);
  });

  test('of a force shows its earlier results, and mends them for the player who had them', () => {
    const game = crusade().play(force('Old', 'Olga', { results: { win: '2', loss: '1' } }));
    game.play(battle({ win: ['Old'], loss: ['Reds'] })).play(editForce('Old', { player: 'Nell' }));
    expect(forceForm(game.state, game.get('Old')).earlier).toEqual({ win: '2', draw: '0', loss: '1' });
    game.play(editForce('Old', { earlier: { win: '1', draw: '1', loss: '1' } }));
    expect(game.said).toEqual(['Earlier results: won 1, drawn 1, lost 1']);
    expect([standing(game, 'Old'), standing(game, 'Olga', 'player'), standing(game, 'Nell', 'player')]).toEqual([
      [2, 1, 1],
      [2, 1, 1],
      [0, 0, 0],
    ]);
  });
});

describe('renaming', () => {
  test('the race Human leaves its maximums as they were, and shows the new name', () => {
    const game = mordheim();
    const rename = (entry) => (entry.name === 'Human' ? { ...entry, id: 'Human', name: 'Man' } : entry);
    const catalogues = rulesOf(game).catalogues.map((catalogue) => ({
      ...catalogue,
      entries: catalogue.entries.map(rename),
    }));
    const page = new Page(
      { ...game.state, campaign: { ...game.state.campaign, rules: { ...rulesOf(game), catalogues } } },
      'slot',
      '',
      [
        byHand('Anna', 'setCounter', 'Experience', 24),
        advance('Anna', 33, 1),
        recruit('Reds', 'New', { stats: HUMAN, fields: { race: 'man' } }),
      ],
    );
    const { rules } = page.world.campaign;
    expect([page.named('Anna').marks[0].stats, page.named('New').fields.race]).toEqual([{ S: 1 }, 'Human']);
    expect(
      fieldText(
        rules,
        rules.fields.find(({ id }) => id === 'race'),
        'Human',
      ),
    ).toBe('Man');
  });

  test('a force that holds a captive gives the new name everywhere, even if the old one was a word of the label', () => {
    const game = crusade().play(lost({ fell: { Anna: [34, 1] } }));
    for (const name of ['Held', 'Azure $& Host'])
      game.play(editForce(game.get('Anna').matters[0].against.name, { name }));
    expect(whyOut(rulesOf(game), game.get('Anna'))).toBe('Held by Azure $& Host: Mission 1');
    expect(game.play(settle('Anna', 'rescue1', 'release')).said).toEqual(['No longer held by Azure $& Host']);
  });
});

describe('a book row', () => {
  const noBook = { 'No book': true };
  const typeIn = (table, total, ...answers) => deed({ kind: 'book', table, total }, ...answers);

  test('typed in later at a hero’s limit makes the advance due again', () => {
    const game = heresy()
      .play(drew(), advance('Anna', 'Characteristic', 2, noBook))
      .play(typeIn('characteristic', 2, '+1 WS', 'WS', 5));
    expect([game.advancesDue('Anna'), game.marks('Anna'), game.stat('Anna', 'WS')]).toEqual([1, [], 5]);
  });

  test('that fits the first of two rolls only makes the second due again', () => {
    const twice = advance('Anna', 'Characteristic', 2, noBook);
    const game = heresy()
      .play(won(), twice, twice)
      .play(typeIn('characteristic', 2, '+1 WS', 'WS', 6));
    expect([game.advancesDue('Anna'), game.stat('Anna', 'WS')]).toEqual([1, 6]);
  });

  test('that a new hero rolled at creation is due again too', () => {
    const answers = ['No relic', 'Personal', 125, '5', 'Characteristic', 2, noBook];
    const game = heresy().play(recruit('Greens', 'Heir', { stats: MARINE, asHeStands: false }, ...answers));
    expect(game.play(typeIn('characteristic', 2, '+1 WS', 'WS', 5)).advancesDue('Heir')).toBe(1);
  });

  test('noted twice is a duplicate, and one advance is due again', () => {
    const game = heresy().play(won(), advance('Anna', 'Melee', 2, noBook));
    const [{ id, ...blank }] = game.get('Anna').marks;
    const brings = { marks: ['a', 'b'].map((id) => ({ id, ...blank })), fields: {}, items: [] };
    game.play(recruit('Greens', 'Twice', { brings })).play(typeIn('melee', 2, 'Duellist'));
    expect([game.advancesDue('Twice'), game.marks('Twice')]).toEqual([1, ['Duellist']]);
  });

  test('that is retyped offers to mend those who took it', () => {
    const game = heresy().play(drew(), advance('Anna', 'Characteristic', 2, '+1 WS', 'WS', 9));
    const retyped = (...answers) => game.copy().play(typeIn('characteristic', 2, '+1 BS', 'BS', 9, ...answers));
    expect(retyped().condition('Anna')).toEqual({ forGood: { BS: 1 } });
    expect(retyped({ 'Mend it for Anna': false }).condition('Anna')).toEqual({ forGood: { WS: 1 } });
  });
});

describe('a relic', () => {
  const bearer = (name, ...answers) =>
    recruit('Greens', name, { stats: MARINE, cost: '100', items: 'Phase-walker' }, ...answers);
  const dies = (...names) =>
    battle({ draw: ['Greens', 'Reds'], benched: ['Egon'], fell: Object.fromEntries(names.map((name) => [name, [6]])) });
  const hunt = battle({ win: ['Greens'], loss: ['Reds'], mission: ['Gwen', 'lostRelic'] });

  test('typed under Equipment is charged, and its price is asked if the rules have none', () => {
    const typed = (items, ...answers) => recruit('Greens', 'Heir', { cost: '100', items }, ...answers);
    expect(heresy().play(typed('nanyte blaster')).field('Heir', 'points')).toBe(160);
    expect(heresy().asks(typed('Cataphractii Primus')).label).toMatch(/no price for the Cataphractii Primus/);
    expect(heresy().play(typed('Cataphractii Primus', 45)).field('Heir', 'points')).toBe(165);
    expect(
      heresy()
        .play(byHand('Egon', 'addItem', 'Cataphractii Primus', 45))
        .field('Egon', 'points'),
    ).toBe(165);
  });

  test('draws a warning at its second copy, is lost once if both die, and is usable after one hunt', () => {
    const game = heresy().play(bearer('First'));
    expect(game.asks(bearer('Second'))).toMatchObject({
      label: 'First carries the Phase-walker already.',
      override: true,
    });
    game.play(bearer('Second', true)).play(dies('First', 'Second'));
    expect(game.matters('Gwen')).toEqual(['Lost relic: Phase-walker']);
    expect(game.play(hunt).matters('Gwen')).toEqual(['Recovered relic: Phase-walker']);
  });

  test('that is won back and taken by a new hero cannot be given out again', () => {
    const game = heresy().play(bearer('First')).play(dies('First')).play(hunt);
    const answers = ['Phase-walker', 'Personal', 125, '5', 'Melee', 1, { 'No book': true }];
    game.play(recruit('Greens', 'Heir', { stats: MARINE, cost: '100', asHeStands: false }, ...answers));
    expect([game.matters('Gwen'), game.items('Heir'), game.field('Heir', 'points')]).toEqual([
      [],
      ['Phase-walker'],
      165,
    ]);
  });
});

describe('the next season', () => {
  const ended = () =>
    heresy()
      .play(byHand('Erebus', 'addMatter', 'Lost relic', 'Phase-walker'), editForce('Reds', { earlier: { win: '2' } }))
      .play(drew({ fell: { Anna: [5] }, putOff: ['Bram'] }));
  function seasonAfter(game, dropping = []) {
    const survivors = ['Anna', 'Bram'].map((name) => game.get(name).id);
    const dropped = dropping.map((name) => ({ subject: game.get(name).id, matter: game.get(name).matters[0].id }));
    return Game.of(
      portableRules(game.state.campaign),
      ...nextSeason(game.state, { survivors, dropped }).map((one) => deed(one)),
    );
  }
  const open = (game) => ['Anna', 'Bram', 'Rita'].flatMap((name) => game.get(name).matters.map(({ label }) => label));

  test('keeps a captive, a put-off roll and a lost relic, which can all be settled there', () => {
    const next = seasonAfter(ended());
    expect([open(next), standing(next, 'Reds')]).toEqual([
      ['Held by Blues', 'Casualty roll to make', 'Lost relic: Phase-walker'],
      [0, 0, 0],
    ]);
    next
      .play(settle('Bram', 'casualty', 'roll', 1))
      .play(won({ mission: ['Anna', 'liberation'] }))
      .play(won({ mission: ['Rita', 'lostRelic'] }));
    expect(open(next)).toEqual(['Recovered relic: Phase-walker']);
  });

  test('drops those that the organiser drops', () => {
    expect(open(seasonAfter(ended(), ['Anna', 'Rita']))).toEqual(['Casualty roll to make']);
  });

  test('has a captor that has withdrawn as an outsider', () => {
    const next = seasonAfter(ended().play(editForce('Blues', { withdrawn: true })));
    expect(next.play(battle({ win: ['Reds'], loss: ['Blues'], mission: ['Anna', 'liberation'] })).canPlay('Anna')).toBe(
      true,
    );
  });
});
