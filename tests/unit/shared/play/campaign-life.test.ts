import { describe, expect, test } from 'vitest';
import {
  battle,
  byHand,
  closePeriod,
  deed,
  editForce,
  force,
  recruit,
  rollOn,
  settle,
} from '../../../../scripts/play/moves.ts';
import { standingsOf } from '../../../../shared/model/standings.ts';
import { playerForm } from '../../../../shared/play/filled-forms.ts';
import { nextSeason, portableRules } from '../../../../shared/play/season.ts';
import { Evaluator } from '../../../../shared/rules/evaluator.ts';
import { allMatters } from '../../../../shared/rules/matters.ts';
import {
  annaRolls,
  crusade,
  drew,
  heresy,
  HUMAN,
  lost,
  MARINE,
  mordheim,
  mousillon,
  won,
} from '../../support/armies.ts';
import { Game } from '../../support/game.ts';

const table = (game, by?) =>
  standingsOf(game.state, by).map(({ name, win, draw, loss, points }) => `${name} ${win}-${draw}-${loss} ${points}`);
const stillOpen = (game) =>
  allMatters(new Evaluator(game.state)).map(({ holder, matter }) => `${holder.name}: ${matter.label}`);

describe('a battle', () => {
  test('can have three sides and a win that allies share, scored as the club says', () => {
    const game = crusade().play(deed({ kind: 'campaign', scoring: { win: 5, draw: 2, loss: 1 } }));
    expect(table(game.play(battle({ win: [['Reds', 'Greens']], loss: ['Blues'] })))).toEqual([
      'Reds 1-0-0 5',
      'Greens 1-0-0 5',
      'Blues 0-0-1 1',
    ]);
  });

  test('counts once for a player who brings two allied forces', () => {
    const game = crusade()
      .play(editForce('Greens', { player: 'Rita' }))
      .play(battle({ win: [['Reds', 'Greens']], loss: ['Blues'] }));
    expect(table(game, 'player')[0]).toBe('Rita 1-0-0 3');
  });

  test('gives each casualty their own attacker', () => {
    const fell = { Anna: [56, 1, 'Greens', 'Egon'], Bram: [56, 1, 'Blues', 'Dara'] };
    const game = mousillon().play(battle({ draw: ['Reds', 'Blues', 'Greens'], fell }));
    expect(['Anna', 'Bram'].flatMap(game.marks)).toEqual(['Hatred: Egon', 'Hatred: Dara']);
  });

  test('leaves whatever is skipped as open matters', () => {
    const game = mordheim().play(won({ after: { Anna: [{ 'Enemies put out': 2 }] } }));
    expect(stillOpen(game)).toEqual([
      'Reds: Exploration, with 3 dice',
      'Anna: Advance due',
      'Blues: Exploration, with 2 dice',
    ]);
  });

  test('like the reference one leaves nothing to do by hand', () => {
    const game = mousillon().play(
      recruit('Reds', 'Third', { stats: HUMAN }),
      recruit('Reds', 'Fourth', { stats: HUMAN }),
    );
    game.play(won({ fell: { Anna: [22], Bram: [23, 3], Third: [44], Fourth: [12] } }));
    const heroes = ['Anna', 'Bram', 'Third', 'Fourth'];
    expect(heroes.map((name) => game.condition(name))).toEqual([
      { forGood: { M: -1 } },
      { misses: 1 },
      {},
      { gone: 'Dead' },
    ]);
    expect(heroes.map((name) => game.count(name, 'xp'))).toEqual([22, 21, 1, 0]);
  });
});

describe('a campaign from a notebook', () => {
  test('keeps its gold, results and experience, with nothing paid or earned again', () => {
    const band = force('Old', 'Olga', { counters: { gold: '37', shards: '2' }, results: { win: '2', loss: '1' } });
    const game = mordheim().play(
      band,
      recruit('Old', 'Veteran', { stats: HUMAN, cost: '60', items: 'Sword', counters: { xp: '30' } }),
    );
    game.play(editForce('Old', { notes: 'Edited later' }));
    expect([game.count('Old', 'gold'), game.matters('Veteran'), table(game)[0]]).toEqual([37, [], 'Old 2-0-1 6']);
    expect(game.play(byHand('Veteran', 'setCounter', 'Experience', 32)).advancesDue('Veteran')).toBe(1);
  });

  test('makes no creation rolls, and owes no advance that a hero has had', () => {
    const game = heresy().play(
      recruit('Greens', 'Veteran', { stats: MARINE, cost: '100', items: 'Phase-walker', counters: { earned: '4' } }),
    );
    expect([game.rolls, game.matters('Veteran'), game.field('Veteran', 'points')]).toEqual([[], [], 165]);
  });

  test('does not count an injury twice when the stats show it already, and the rules still know of it', () => {
    const game = mousillon().play(
      byHand('Anna', 'addMark', 'blinded in one eye', 'right', { 'The stats were typed': true }),
    );
    expect(game.stat('Anna', 'BS')).toBe(4);
    expect(game.copy().play(annaRolls(31, 6)).stat('Anna', 'BS')).toBe(4);
    expect(game.play(annaRolls(31, 1)).get('Anna').gone).toBe('Retired');
  });

  test('has marks that behave as if they had been rolled', () => {
    const game = mousillon().play(byHand('Anna', 'addMark', 'Fight On'), byHand('Bram', 'addMark', 'Old Battle Wound'));
    game.play(drew({ before: { Anna: ['Fights on'], Bram: [3] } }));
    expect(['Anna', 'Bram'].map(game.marks)).toEqual([[], ['Old Battle Wound']]);
  });

  test('has captives who can be rescued', () => {
    const game = crusade().play(byHand('Anna', 'addMatter', 'Captured: Mission 3', 'Blues'));
    expect([game.canPlay('Anna'), game.play(won({ mission: ['Anna', 'rescue3'] })).canPlay('Anna')]).toEqual([
      false,
      true,
    ]);
  });

  test('has lost relics that are barred, and come back at their points', () => {
    const game = heresy().play(byHand('Gwen', 'addMatter', 'Lost relic', 'phase-walker'));
    expect(game.obstacle(recruit('Greens', 'Heir', { asHeStands: false }, 'Phase-walker'))).toMatch(
      /^Gwen has lost the Phase-walker/,
    );
    game.play(
      battle({ win: ['Greens'], loss: ['Reds'], mission: ['Gwen', 'lostRelic'] }),
      settle('Gwen', 'recoveredRelic', 'give'),
    );
    expect([game.items('Egon'), game.field('Egon', 'points')]).toEqual([['Bolter', 'Phase-walker'], 165]);
  });
});

describe('players and forces', () => {
  test('join teams, by player or by force', () => {
    const game = crusade()
      .play(won())
      .play(battle({ draw: ['Greens', 'Blues'] }));
    game.play(deed({ ...playerForm(game.get('Rita')), team: 'Order' }), editForce('Greens', { team: 'Order' }));
    expect(table(game, 'team')).toEqual(['Order 1-1-0 4']);
  });

  test.each([
    ['win a doubles game', { win: [['Reds', 'Greens']], loss: ['Blues'] }, 'Order 1-0-0 3'],
    ['lose one', { win: ['Blues'], loss: [['Reds', 'Greens']] }, 'Order 0-0-1 0'],
    ['ally with a rival', { win: [['Reds', 'Greens', 'Blues']], loss: ['Visitors'] }, 'Order 1-0-0 3'],
    ['fight each other', { win: ['Reds'], loss: ['Greens'] }, 'Order 1-0-1 3'],
  ])('who are team-mates and %s give their team each result once', (_, fight, standing) => {
    const game = crusade().play(battle(fight));
    game.play(editForce('Reds', { team: 'Order' }), editForce('Greens', { team: 'Order' }));
    expect(table(game, 'team')).toEqual([standing]);
  });

  test('are in one team however its name is typed', () => {
    const game = crusade().play(battle({ win: ['Reds'], loss: ['Blues'] }));
    game.play(editForce('Reds', { team: 'The Order' }), editForce('Greens', { team: 'the order' }));
    expect(table(game, 'team')).toEqual(['The Order 1-0-0 3']);
  });

  test('withdraw with their open matters, and return with their history', () => {
    const game = crusade()
      .play(lost({ fell: { Anna: [34, 1] } }))
      .play(editForce('Reds', { withdrawn: true }));
    expect([stillOpen(game), game.obstacle(drew())]).toEqual([[], 'Reds has withdrawn from the campaign.']);
    game.play(editForce('Reds', { withdrawn: false })).play(won());
    expect([stillOpen(game), table(game)[0]]).toEqual([['Anna: Held by Blues: Mission 1'], 'Reds 1-0-1 3']);
  });

  test('change hands: the force keeps its record, and each player the games that they played', () => {
    const game = crusade()
      .play(won())
      .play(editForce('Reds', { player: 'Nell' }))
      .play(drew());
    expect(table(game)[0]).toBe('Reds 1-1-0 4');
    expect(table(game, 'player')).toEqual(expect.arrayContaining(['Rita 1-0-0 3', 'Nell 0-1-0 1']));
  });
});

describe('the campaign', () => {
  test('closes a period and leaves its matters open', () => {
    const game = crusade()
      .play(lost({ fell: { Anna: [34, 1] } }))
      .play(closePeriod('The Siege'));
    expect([game.state.campaign.periods, stillOpen(game)]).toEqual([
      ['Phase 1', 'The Siege'],
      ['Anna: Held by Blues: Mission 1'],
    ]);
    expect(game.obstacle(closePeriod('the siege'))).toBe('the siege has been used already.');
  });

  test('takes no battle once it is finished, until it is reopened', () => {
    const game = crusade().play(deed({ kind: 'campaign', finished: true }));
    expect(game.obstacle(won())).toBe('The campaign is finished. Reopen it to record another battle.');
    expect(game.play(deed({ kind: 'campaign', finished: false })).obstacle(won())).toBeUndefined();
  });

  const seasonAfter = ({ state }, ...survivors) =>
    Game.of(
      portableRules(state.campaign),
      ...nextSeason(state, { survivors: survivors.map(({ id }) => id) }).map((intent) => deed(intent)),
    );

  test('starts its next season from its settings, book rows, players and chosen survivors', () => {
    const game = heresy({ places: 'each' }).play(
      annaRolls(4),
      settle('Anna', 'advance', 'roll', 'Melee', 4, 'Duellist'),
    );
    const next = seasonAfter(game, game.get('Anna'));
    expect([next.condition('Anna'), next.items('Anna'), stillOpen(next)]).toEqual([
      { traits: ['Duellist'] },
      ['Bolter'],
      [],
    ]);
    expect([next.get('Reds').members.length, table(next, 'player')]).toEqual([
      1,
      ['Rita 0-0-0 0', 'Bill 0-0-0 0', 'Gwen 0-0-0 0'],
    ]);
    expect(next.state.campaign.rules.settings[0].options[0].value).toBe('each');
    expect(next.play(recruit('Blues', 'New', {}), rollOn('New', 'melee', 4)).marks('New')).toEqual(['Duellist']);
  });

  test('counts no survivor’s injury or experience twice in its next season', () => {
    const game = mordheim().play(annaRolls(22));
    const next = seasonAfter(game, game.get('Anna'), game.get('Lads'));
    expect([
      next.stat('Anna', 'M'),
      next.count('Anna', 'xp'),
      next.count('Lads', 'members'),
      next.matters('Anna'),
    ]).toEqual([3, 21, 3, []]);
  });
});

describe('the organiser’s hand', () => {
  test('adds a mark on any clock, and removes it', () => {
    const marked = (clock) => crusade().play(byHand('Anna', 'addMark', 'Shamed {sic}', { 'How long': clock }));
    expect(marked('Misses').canPlay('Anna')).toBe(false);
    expect(marked('For games').play(drew()).marks('Anna')).toEqual([]);
    expect(marked('Until').play(drew()).marks('Anna')).toEqual(['Shamed {sic}']);
    expect(marked('Until').play(closePeriod('Two')).marks('Anna')).toEqual([]);
    expect(marked('For good').play(byHand('Anna', 'removeMark')).marks('Anna')).toEqual([]);
  });

  test.each(['Reds', 'Rita'])('puts a mark on %s, which wears off too', (name) => {
    const game = crusade().play(
      byHand(name, 'addMark', 'Supplies', { 'How long': 'Until' }),
      byHand(name, 'addMark', 'Scouts', { 'How long': 'For games' }),
    );
    expect(game.play(drew()).marks(name)).toEqual(['Supplies']);
    expect(game.play(closePeriod('Two')).marks(name)).toEqual([]);
  });

  test('moves an item to another warband, and drops a matter', () => {
    const game = mousillon()
      .play(annaRolls(61))
      .play(byHand('Anna', 'removeItem', 'Rope', 'The stash of Blues'), byHand('Anna', 'dropMatter'));
    expect([game.items('Anna'), game.items('Blues'), game.canPlay('Anna')]).toEqual([['Sword'], ['Rope'], true]);
  });

  test('cannot leave a group on the roster with no members', () => {
    expect(mordheim().obstacle(byHand('Lads', 'setCounter', 'Members', 0))).toBe('Lads: This cannot be below 1.');
    const game = mordheim().play(drew({ fell: { Lads: [1, 1, 1] }, models: { Lads: 3 } }));
    expect(game.play(byHand('Lads', 'setFate', { 'How many': 2 })).count('Lads', 'members')).toBe(2);
  });

  test('brings back the dead with the equipment that it names, and says so when that is none', () => {
    const back = (...answers) =>
      mordheim()
        .play(annaRolls(11))
        .play(byHand('Anna', 'setFate', ...answers));
    expect(back({ Equipment: 'Sword, Rope' }).items('Anna')).toEqual(['Sword', 'Rope']);
    expect([back().items('Anna'), back().said.at(-1)]).toEqual([[], 'Comes back with no equipment.']);
  });

  test('brings back someone who kept their equipment without doubling it', () => {
    const game = heresy()
      .play(byHand('Anna', 'setFate', 'Retired'))
      .play(byHand('Anna', 'setFate'));
    expect([game.items('Anna'), game.said.at(-1)]).toEqual([['Bolter'], 'Comes back with Bolter.']);
  });

  test('says why a table cannot be rolled', () => {
    expect(mordheim().obstacle(rollOn('Reds', 'injuries'))).toBe('Serious Injuries is rolled for a character.');
    expect(mordheim().obstacle(rollOn('Reds', 'shardsFound'))).toBe(
      'Wyrdstone found is only looked up, so it has no dice to roll.',
    );
    expect(mordheim().play(annaRolls(11)).obstacle(rollOn('Anna', 'injuries'))).toBe('Anna has left the campaign.');
  });
});
