import { describe, expect, test } from 'vitest';
import { act, byHand, deed, edit, recruit, rollOn, settle } from '../../../../scripts/play/moves.ts';
import { shownStats } from '../../../../shared/model/condition.ts';
import { knownMarks } from '../../../../shared/rules/known-marks.ts';
import { builtInRules } from '../../../../shared/rulesets/index.ts';
import {
  annaRolls,
  crusade,
  drew,
  heresy,
  HUMAN,
  MARINE,
  mordheim,
  mousillon,
  mustered,
} from '../../support/armies.ts';
import { row, tinyGame } from '../../support/tiny-game.ts';

const GAMES = { crusade, heresy, mordheim, mousillon };

/** All that a mark or a fate can bear on. */
function upshot(game, name = 'Anna') {
  const character = game.get(name);
  return {
    gone: character.gone,
    stats: shownStats(game.state.campaign.rules, character).map(({ text }) => text),
    marks: character.marks.map(({ id, ...mark }) => mark),
    items: [game.items(name), game.items('Reds')],
    lostRelics: game.matters('Rita'),
  };
}

const inTurn = (game, moves) => moves.reduce((played, move) => played.play(move), game);
const on = (table, ...dice) => [rollOn('Anna', table, ...dice)];
const injury = (...dice) => on('injuries', ...dice);
const mark = (...answers) => byHand('Anna', 'addMark', ...answers);

const dose = (item, dice) => [byHand('Anna', 'addItem', item), drew({ after: { Anna: [{ Used: true }, dice] } })];

// Each case is the mark's name, the dice that give it, and any further answers by hand.
const WARBAND_MARKS = [
  ['Amputated Arm', injury(23, 1)],
  ['Arm Wound', injury(23, 2)],
  ['Stupidity', injury(24, 1)],
  ['Frenzy', injury(24, 4)],
  ['Smashed Leg', injury(25, 1)],
  ['Smashed Leg', injury(25, 2), { 'What does it do': 'Misses' }],
  ['Chest Wound', injury(26)],
  ['Blinded in One Eye', injury(31, 4), 'right'],
  ['Old Battle Wound', injury(32)],
  ['Nervous Condition', injury(33)],
  ['Hatred', injury(56, 5, 'Blues'), { Detail: 'Blues' }],
  ['Skill', on('heroAdvance', 11, 'Dodge'), { Detail: 'Dodge' }],
  ['Addicted to crimson shade', dose('Crimson shade', 12)],
  ['Quickened', dose('Crimson shade', 66), { Detail: 'Crimson shade' }],
  ['Advance', on('heroAdvance', 33, 4), 'A'],
  ['Advance', on('heroAdvance', 34, 'WS'), 'WS'],
];

const MARKS = {
  crusade: [
    ['Crippled', on('death', 12)],
    ['Severely Wounded', on('death', 13)],
    ['Badly Wounded', on('death', 14)],
    ['Recovery (shaken)', on('death', 15)],
    ['Good Recovery', on('death', 46)],
    ['Excellent Recovery', on('death', 56)],
    ['Miraculous Recovery', on('death', 66)],
    ['Escaped, barely', on('capture', 4)],
    ['Intelligence', on('capture', 6, 'Blues'), { Detail: 'Blues' }],
  ],
  heresy: [
    ['Shaken', on('injury', 3)],
    ['Wounded', on('injury', 4)],
    ['Escaped', [edit('Anna', { role: 'special' }), ...on('injury', 5, 4)]],
  ],
  mordheim: [
    ...WARBAND_MARKS,
    ['Leg Wound', injury(22)],
    ['Weakened', dose('Mandrake root', 11), { Detail: 'Mandrake root' }],
    ['Hand Injury', injury(34)],
    ['Deep Wound', injury(35, 3), { 'How many games': 3 }],
    ['Hardened', injury(62)],
    ['Horrible Scars', injury(64)],
  ],
  mousillon: [
    ...WARBAND_MARKS,
    ['Leg Broken', injury(22)],
    ['Hand Injury', injury(34, 1)],
    ['Badly Beaten', injury(35)],
    ['Hardened', injury(62)],
    ['Horrible Scars', injury(63)],
    ['Immunity', injury(66)],
    ['Weakened', on('plague', 14, 1), '−1 S'],
    ['Weakened', on('plague', 14, 4), '−1 T'],
    ['Recovering', on('plague', 15)],
    ['Fight On', on('plague', 26)],
  ],
};

const WARBAND_FATES = [
  ['Dead', injury(11)],
  [
    'Retired',
    [...injury(31, 1), ...injury(31, 4)],
    mark('Blinded in One Eye', 'left'),
    mark('Blinded in One Eye', 'right'),
  ],
  ['Dismissed', [act('Anna', 'dismiss')]],
  ['Left', [byHand('Anna', 'addMatter', 'Upkeep'), settle('Anna', 'upkeep', 'leave')]],
  ['Sold to slavers', [...injury(61, 'Keep it', 'Blues'), settle('Anna', 'captive', 'slavers', 3)]],
  [
    'Promoted',
    [
      edit('Anna', { role: 'henchman' }),
      (page) => page.answer('d0', ['Yes']),
      ...on('henchmanAdvance', 66, 'Piet', 11, 'Dodge'),
    ],
  ],
];

// Each case is the fate, the dice that bring it, and the moves by hand if they are not just that fate.
const FATES = {
  crusade: [
    ['Dead', on('death', 11)],
    ['Written off', [...on('capture', 1, 'Blues'), settle('Anna', 'rescue1', 'writeOff')]],
  ],
  heresy: [['Fatality', on('injury', 6)]],
  mordheim: WARBAND_FATES,
  mousillon: WARBAND_FATES,
};

// Each case is who gains it, the step that leads to it, its dice and answers, and the marks by hand.
const place = (table, total) => ({ do: 'row', table, total });
const FINDS = [
  ['Anna', place('twoAlike', 1), ['Anna', 6], [['Sickness']]],
  ['Anna', place('fourAlike', 2), [111, 'Anna'], [['Blessed weapon', { Detail: 'Sword' }]]],
  ['Anna', place('sixAlike', 5), ['A hero', 'Anna'], [['Skill list', { Detail: 'Combat' }], ['Training manual']]],
  [
    'Anna',
    { do: 'learn', what: 'spell', mark: 'spell', from: 'lesser-magic' },
    [1],
    [['Spell', { Detail: 'Fires of U’Zhul' }]],
  ],
  ['Reds', place('fourAlike', 6), [], [['Up to three warriors, but no Rat Ogre or Possessed, may deploy by tunnel']]],
  ['Reds', { do: 'call', procedure: 'readMaps' }, [1], [['Its next opponent chooses the scenario']]],
  ['Reds', { do: 'call', procedure: 'readMaps' }, [4], [['It chooses the next scenario']]],
];
const found = FINDS.flatMap(([, , , marks]) => marks.map(([name]) => name));

/** No roll gives Retired in these games. The Warlord trait and the finds have tests of their own. */
const ofLaterWarbands = ['Heirloom', 'No Tamer', 'Nurgle’s Rot'];
const OTHERWISE = {
  crusade: ['Retired'],
  heresy: ['Warlord trait', 'Retired'],
  mordheim: [...found, ...ofLaterWarbands],
  mousillon: [...found, ...ofLaterWarbands],
};

describe.each(Object.keys(GAMES))('in %s, by hand equals by dice', (id) => {
  const start = (settings?) => GAMES[id](settings).play(byHand('Anna', 'addItem', 'Phase-walker'));
  const settings = id === 'crusade' ? [undefined, { injuriesLast: 'phase', boonsLast: 'battle' }] : [undefined];

  test.each(MARKS[id])('for %s', (name, dice, ...answers) => {
    for (const chosen of settings) {
      const rolled = upshot(inTurn(start(chosen), dice));
      expect(rolled.marks).toHaveLength(1);
      expect(upshot(start(chosen).play(mark(name, ...answers)))).toEqual(rolled);
    }
  });

  test.each(FATES[id])('for the fate %s', (fate, dice, ...moves) => {
    const rolled = upshot(start().play(...dice));
    const direct = upshot(start().play(byHand('Anna', 'setFate', fate)));
    expect(rolled.gone).toBe(fate);
    if (moves.length === 0) return expect(direct).toEqual(rolled);
    expect(upshot(start().play(...moves))).toEqual(rolled);
    expect([direct.gone, direct.items]).toEqual([rolled.gone, rolled.items]);
  });

  test('and those are all the marks and fates that it has', () => {
    const { rules } = start().state.campaign;
    const all = [...knownMarks(rules).map(({ name }) => name), ...rules.fates.map(({ label }) => label)];
    const tested = [...MARKS[id], ...FATES[id]].map(([name]) => name);
    expect(new Set([...tested, ...OTHERWISE[id]])).toEqual(new Set(all));
  });
});

describe.each(['mordheim', 'mousillon'])('in %s, a find by hand equals the find by dice', (id) => {
  test.each(FINDS.map((find) => [find[3][0][0], ...find]))('for %s', (_, who, step, dice, marks) => {
    const rules = { ...builtInRules(id), actions: [{ id: 'find', label: 'Find', steps: [step] }] };
    const start = mustered(
      rules,
      { stats: HUMAN, items: 'Sword, Mordheim map' },
      { Reds: { fields: { warbandType: 'Sisters of Sigmar' } } },
    );
    const marksOf = (game) => game.get(who).marks.map(({ id, ...mark }) => mark);
    const rolled = marksOf(start().play(act('Anna', 'find', ...dice)));
    expect(rolled).toHaveLength(marks.length);
    expect(marksOf(start().play(...marks.map((answers) => byHand(who, 'addMark', ...answers))))).toEqual(rolled);
  });
});

describe('a mark by hand', () => {
  test.each([
    ['Chest Wound', { T: -1 }],
    ['leg wound', { M: -1 }],
    ['Nervous Condition', { I: -1 }],
    ['Hand Injury', { WS: -1 }],
  ])('called %s changes the stats as the rulebook says', (name, forGood) => {
    expect(mordheim().play(mark(name)).condition('Anna')).toEqual({ forGood });
  });

  test('can be given other figures than the rulebook’s', () => {
    const game = mordheim().play(mark('Leg Wound', { 'It changes stats': true, M: -2 }));
    expect(game.condition('Anna')).toEqual({ forGood: { M: -2 } });
  });

  test('is the Warlord trait that creation gives', () => {
    const answers = ['No relic', 'Personal', 125, '5', 'Melee', 1, { 'No book': true }];
    const created = heresy().play(recruit('Greens', 'Heir', { stats: MARINE, asHeStands: false }, ...answers));
    expect(upshot(heresy().play(mark('Warlord trait', { Detail: 'Tenacity' }))).marks).toEqual([
      upshot(created, 'Heir').marks[0],
    ]);
  });

  test('is the book row of that name, so a second is known for a duplicate', () => {
    const game = heresy().play(
      deed({ kind: 'book', table: 'melee', total: 4 }, 'Duellist', { 'Does it change': 'WS' }),
    );
    expect(upshot(game.copy().play(mark('duellist')))).toEqual(upshot(game.copy().play(...on('melee', 4))));
    expect(game.play(mark('Duellist')).offers(...on('melee', 4))).toEqual(['Roll again', 'Keep it']);
  });

  test('of Immunity cancels Fight On', () => {
    expect(mousillon().play(mark('Fight On'), mark('Immunity')).marks('Anna')).toEqual(['Immunity']);
  });

  test('comes from a club’s own table too, and asks for an amount that the dice would give', () => {
    const steps = [
      { do: 'roll', dice: 'D3', bind: 'loss' },
      { do: 'mark', stats: { Might: -1, Wits: '-loss' } },
    ];
    const game = tinyGame([{ do: 'roll', dice: 'D6', rows: [{ ...row(1, 6, ...steps), title: 'Stunned' }] }]);
    expect(upshot(game.copy().play(mark('Stunned', -2)))).toEqual(upshot(game.play(annaRolls(1, 2))));
  });
});

describe('experience by hand', () => {
  const novice = (xp) => mordheim().play(recruit('Reds', 'Novice', { stats: HUMAN, counters: { xp } }));
  const setXp = (xp, ...answers) => byHand('Novice', 'setCounter', 'Experience', xp, ...answers);

  test('from 0 to 24 asks whether the nine advances were taken', () => {
    expect(novice('0').asks(setXp(24))).toMatchObject({
      label: 'Were these advances taken?',
      help: 'This earns 9 more.',
    });
    expect(['Yes', 'No'].map((answer) => novice('0').play(setXp(24, answer)).advancesDue('Novice'))).toEqual([0, 9]);
  });

  test('from 20 to 8 asks too, and the next advance comes at 11 if they were not', () => {
    const dueAt11 = (answer) =>
      novice('20')
        .play(setXp(8, answer))
        .play(drew({ after: { Novice: [{ 'Enemies put out': 2 }] } }))
        .advancesDue('Novice');
    expect(['Yes', 'No'].map(dueAt11)).toEqual([0, 1]);
  });

  test('asks nothing if it passes no threshold', () => {
    expect(
      novice('20')
        .page(setXp(23))
        .prompts('d0')
        .map(({ label }) => label),
    ).not.toContain('Were these advances taken?');
  });
});
