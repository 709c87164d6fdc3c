import { expect, test } from 'vitest';
import { aftermath, buy, hire, muster, sell } from '../../../../scripts/play/list-moves.ts';
import { battle, byHand, closePeriod, deed, edit, editForce, recruit, settle } from '../../../../scripts/play/moves.ts';
import { addPlace } from '../../../../scripts/play/place-moves.ts';
import { Seat } from '../../../../scripts/play/seat.ts';
import { fixtureDraft } from '../../../../shared/planning/fixture-draft.ts';
import { pendingMatters } from '../../../../shared/play/aftermath.ts';
import { run } from '../../../../shared/play/run.ts';
import { SCENARIO_ROLL } from '../../../../shared/play/scenario.ts';
import { testClub } from '../../support/club.ts';
import { dominionRules, GANGS, holders, placeIn } from '../../support/dominion.ts';
import { changeNight, gameOf, plan } from '../../support/nights.ts';
import { clubNight, DAY, withPhones } from '../../support/phones.ts';
import { windowOn } from '../../support/table.ts';

const NOT_ALLOWED = /another player|organiser/;
const STATS = '4 4 3 3 3 1 3 1 7';

test('in a battle a player changes nothing of the other side’s, nor what is the organiser’s', async () => {
  const { ann, bob, fight, fell, id, pathOf } = await clubNight();
  const slot = await fight();
  await bob.edit(slot, fell('Bran', [4, 4]));
  const before = await ann.draft(slot);
  const inBattle = (change) => (draft) => change(draft.request.battle);
  const changes = {
    'their dice': ({ inputs }) => (inputs[pathOf('Bran')] = [1, 1]),
    'their dice, wiped': ({ inputs }) => Reflect.deleteProperty(inputs, pathOf('Bran')),
    'their dice, under a deed of her own': (draft) => {
      draft.request.deeds.push({ kind: 'emblem', key: `casualty:${id('Bran')}`, subject: id('Ravens') });
      draft.inputs[pathOf('Bran')] = [1, 1];
    },
    'their casualties': fell('Edda'),
    'their roll, put off': inBattle(({ putOff }) => putOff.push(id('Bran'))),
    'their line-up': inBattle(({ sides }) => sides[1].fielded.pop()),
    'their bench': inBattle(({ sides }) => (sides[1].benched = [id('Edda')])),
    'their force': inBattle(({ sides }) => (sides[1].force = id('Crows'))),
    'their side': inBattle(({ sides }) => sides.pop()),
    'a third side': inBattle(({ sides }) => sides.push({ name: 'Visitors', alliance: 2, fielded: [] })),
    'the alliances': inBattle(({ sides }) => (sides[0].alliance = 1)),
    'the date': inBattle((battle) => (battle.date = '2020-01-01')),
    'the time': inBattle((battle) => (battle.started = '2020')),
    'the period': inBattle((battle) => (battle.period = 1)),
    'the fixture': inBattle((battle) => (battle.fixture = 'another')),
    'the battle': ({ request }) => delete request.battle,
    'a correction': (draft) => (draft.corrects = 'entry'),
    'a throw of the app’s': ({ throws }) => throws.push({ path: pathOf('Ulf'), label: 'Injury', faces: [6, 6] }),
  };
  for (const [what, change] of Object.entries(changes))
    await expect(ann.edit(slot, change), what).rejects.toThrow(NOT_ALLOWED);
  const dice = { slot, path: pathOf('Bran'), label: 'Injury', sides: [6, 6], attempt: 0 };
  await expect(ann.ask('throwInDraft', dice)).rejects.toThrow('another player’s dice');
  await expect(ann.confirm(slot, id('Bob'))).rejects.toThrow('only your own side');
  expect(await ann.draft(slot)).toEqual(before);
});

test('a battle that a phone begins has the laptop’s time, and the other side as it stands', async () => {
  const { table, ann, cy, id } = await clubNight();
  const fight = (more) => table.draft('2001-01-01', battle({ win: ['Ravens'], loss: ['Wolves'], ...more }));
  const began = Date.now();
  const { draft } = await ann.begin(fight({ benched: ['Bran', 'Ulf'] }));
  expect(Date.parse(draft.request.battle.started)).toBeGreaterThanOrEqual(began);
  expect(draft.request.battle.date).not.toBe('2001-01-01');
  expect(draft.request.battle.sides.map(({ fielded }) => fielded)).toEqual([[id('Inga')], [id('Bran'), id('Edda')]]);
  await expect(ann.begin(fight({ fell: { Bran: [11] } }))).rejects.toThrow(NOT_ALLOWED);
  await expect(cy.begin(fight({}))).rejects.toThrow('None of your forces');
});

test('a phone has no Adjust, rules, periods, corrections or veterans, and no say in another’s roster or gold', async () => {
  const { table, ann, id } = await clubNight();
  const founding = { name: 'Ravens', player: 'Bob', team: '', fields: {}, counters: { gold: '9999' } };
  const hiring = (more) => aftermath('Ravens', deed({ kind: 'hire', id: id('Ravens'), recruits: [], ...more }));
  const moves = {
    Adjust: byHand('Ravens', 'setCounter'),
    'the rules': deed({ kind: 'campaign', settings: {} }),
    'a period': closePeriod('Spring'),
    'her force’s form': editForce('Ravens', { counters: { gold: '9999' } }),
    'her force, founded again': hiring({ founding, faction: table.seat.state.campaign.rules.factions![0].id }),
    'a new force for someone else': muster('Rooks', 'Bob', 'Reikland', []),
    'a veteran': recruit('Ravens', 'Old Hand', { stats: STATS }),
    'their recruit': recruit('Wolves', 'Spy', { stats: STATS, asHeStands: false }),
    'their hiring': hiring({ id: id('Wolves') }),
    'their purchase': aftermath('Ravens', buy('Wolves', 'Sword')),
    'their sale': aftermath('Ravens', sell('Bran', 'Sword')),
    'their page': aftermath('Wolves'),
    'their colours': deed({ kind: 'emblem', subject: id('Wolves'), colour: '#112233' }),
    'their epitaph': deed({ kind: 'epitaph', subject: id('Bran'), text: 'Not missed' }),
    'their story': deed({
      kind: 'story',
      battle: 'b',
      subject: id('Wolves'),
      headline: '',
      text: 'We ran',
      photographs: [],
    }),
  };
  for (const [what, move] of Object.entries(moves))
    await expect(ann.begin(table.draft(DAY, move)), what).rejects.toThrow(NOT_ALLOWED);
  const played = await table.play(DAY, battle({ win: ['Ravens'], loss: ['Wolves'] }));
  await expect(ann.begin(await table.ask('reopen', { slot: played }))).rejects.toThrow(NOT_ALLOWED);
  await expect(ann.begin(table.draft(DAY, buy('Ulf', 'Sword')))).rejects.toThrow('on the force’s own page');
  expect((await table.ask('open')).drafts).toEqual([]);
});

test('a player tells the story only of a battle that their force fought', async () => {
  const { table, ann, cy, id } = await clubNight();
  const theirs = await table.play(DAY, battle({ win: ['Ravens'], loss: ['Wolves'] }));
  const own = await table.play(DAY, battle({ win: ['Crows'], loss: ['Wolves'] }));
  const other = await table.play(DAY, edit('Odo', { name: 'Otto' }));
  const story = (force, battle) =>
    table.draft(
      DAY,
      deed({ kind: 'story', battle, subject: id(force), headline: '', text: 'We won', photographs: [] }),
    );
  for (const slot of [theirs, other, 'unknown'])
    await expect(cy.begin(story('Crows', slot))).rejects.toThrow('a battle that you fought');
  const { slot } = await cy.begin(story('Crows', own));
  await expect(cy.edit(slot, ({ request }) => (request.deeds[0].battle = theirs))).rejects.toThrow('that you fought');
  expect(await cy.confirm(slot)).toBe(true);
  await table.refresh();
  expect(await ann.confirm((await ann.begin(story('Ravens', theirs))).slot)).toBe(true);
});

test('only dice of the prompt’s own kind count as the app’s, and a throw that is dropped is told of', async () => {
  const { ann, bob, fight, fell, pathOf, said } = await clubNight();
  const slot = await fight();
  const throwFor = (phone, name, sides, attempt) =>
    phone.ask('throwInDraft', { slot, path: pathOf(name), label: name, sides, attempt });
  await ann.edit(slot, fell('Ulf', await throwFor(ann, 'Ulf', [1, 1], 0)));
  let faces;
  // Full Recovery asks for no more dice.
  for (let attempt = 0; faces?.[0] !== 4; attempt++) faces = await throwFor(bob, 'Bran', [6, 6], attempt);
  await bob.edit(slot, fell('Bran', faces));
  await ann.confirm(slot);
  await bob.confirm(slot);
  const lines = await said(slot);
  expect(lines.filter((text) => text.endsWith('(rolled by the app)'))).toEqual([
    expect.stringContaining(faces.join(', ')),
  ]);
  expect(lines).toContain('The app rolled 1, 1 for Ulf, which was not used');
});

test('the app throws for the scenario, and for a matter that is not begun yet', async () => {
  const { table, ann, fight } = await clubNight();
  await table.play(DAY, battle({ win: ['Ravens'], loss: ['Wolves'], putOff: ['Ulf'] }));
  const page = table.draft(DAY, aftermath('Ravens'));
  const [{ opening }] = pendingMatters(page, run(table.seat.state, page), table.named('Ravens') as never);
  await ann.begin(page);
  for (const [slot, path] of [
    [page.slot, opening!.shown[0]['path']],
    [await fight(), SCENARIO_ROLL],
  ])
    expect(await ann.ask('throwInDraft', { slot, path, label: 'Dice', sides: [6, 6], attempt: 0 })).toHaveLength(2);
});

test('going ahead against a rule takes the organiser’s word, which covers only what it was given for', async () => {
  const { table, ann, organiser, id } = await clubNight();
  await table.play(DAY, muster('Band', 'Ann', 'Reikland', [['Captain'], ['Warrior', '', { models: 2 }]]));
  const draft = table.draft(DAY, hire('Band', ['Champion', '', { price: '900' }]));
  const { path } = run(table.seat.state, draft).waiting[0];
  const tick =
    (value) =>
    ({ inputs }) =>
      (inputs[path] = value);
  await ann.begin(draft);
  await ann.edit(draft.slot, tick(true));
  await expect(ann.confirm(draft.slot)).rejects.toThrow('Only the organiser can go ahead');
  await organiser.edit(draft.slot, tick(false));
  await organiser.edit(draft.slot, tick(true));
  await ann.edit(draft.slot, ({ request }) => (request.deeds[0].recruits[0].price = '2000'));
  await expect(ann.confirm(draft.slot)).rejects.toThrow('Only the organiser can go ahead');
  expect(await organiser.confirm(draft.slot, id('Ann'))).toBe(true);
});

test.each(['ann', 'bob'])(
  'a ransom that %s enters waits for the other player, and is nobody else’s business',
  async (who) => {
    const night = await clubNight();
    const { table, cy } = night;
    const [starter, other] = who === 'ann' ? [night.ann, night.bob] : [night.bob, night.ann];
    await table.play(DAY, battle({ win: ['Wolves'], loss: ['Ravens'], fell: { Ulf: [61] } }));
    const gold = async () =>
      (await table.refresh()) && ['Ravens', 'Wolves'].map((name) => table.named(name).counters['gold']);
    const draft = table.draft(DAY, settle('Ulf', 'captive', 'ransom', 30));
    const { slot } = draft;
    const price =
      (amount) =>
      ({ inputs }) =>
        (inputs[Object.keys(inputs)[0]] = amount);
    await expect(cy.begin(draft)).rejects.toThrow(NOT_ALLOWED);
    await starter.begin(draft);
    expect(await starter.confirm(slot)).toBe(false);
    await expect(other.edit(slot, price(1))).rejects.toThrow('other players');
    const agreeing = await other.confirming(slot);
    await starter.edit(slot, price(40));
    await expect(other.ask('confirm', agreeing)).rejects.toThrow('comes out differently');
    expect(await other.confirm(slot)).toBe(false);
    expect(await gold()).toEqual([100, 100]);
    expect(await starter.confirm(slot)).toBe(true);
    expect(await gold()).toEqual([60, 140]);
    await expect(starter.ask('undoOwn', { slot })).rejects.toThrow('a step of your own');
  },
);

/** Bob's Wolves and Di's Foxes have phones. Ann's Ravens hold the Keep, and the Wolves the Mine. */
async function overPlaces() {
  const club = await testClub();
  const loot = { id: 'loot', name: 'Loot', gained: dominionRules.boons![0].afterBattle };
  const rules = { ...dominionRules, boons: [...dominionRules.boons!, loot] };
  const table = await windowOn(club, (await Seat.found(club.call, 'Places', rules as never)).campaign);
  const places = [
    addPlace('Keep', { holder: 'Ravens' }),
    addPlace('Mine', { holder: 'Wolves', boons: ['ore'] }),
    addPlace('Tomb', { boons: ['loot'] }),
  ];
  await table.play(DAY, ...GANGS.flat(), ...places);
  const room = await withPhones(table);
  const [ann, bob, di] = [
    await room.admit(table.named('Ann').id),
    await room.admit(table.named('Bob').id),
    await room.admit(table.named('Di').id),
  ];
  const stake =
    (name) =>
    ({ request }) =>
      (request.battle.stakes = [placeIn(table.seat.state, name).id]);
  return { table, ann, bob, di, stake };
}

test('the dice for what a place gives are its holder’s, and hold up nobody else', async () => {
  const { table, bob, di, stake } = await overPlaces();
  const start = table.draft(DAY, battle({ win: ['Wolves'], loss: ['Foxes'] }));
  await di.begin(start);
  const { slot, draft } = await di.edit(start.slot, stake('Tomb'));
  const { waiting } = run(table.seat.state, draft);
  expect(waiting).toHaveLength(2);
  expect(await di.confirm(slot)).toBe(false);
  for (const { path } of waiting) {
    await expect(bob.confirm(slot)).rejects.toThrow('not rolled yet');
    await expect(di.edit(slot, ({ inputs }) => (inputs[path] = [1]))).rejects.toThrow(NOT_ALLOWED);
    await bob.edit(slot, ({ inputs }) => (inputs[path] = [5]));
  }
  expect(await bob.confirm(slot)).toBe(true);
  await table.refresh();
  expect(table.named('Wolves').counters['gold']).toBe(100);
});

test('two players cannot take a third one’s place without that player’s agreement', async () => {
  const { table, ann, bob, di, stake } = await overPlaces();
  const { slot } = await di.begin(table.draft(DAY, battle({ win: ['Foxes'], loss: ['Crows'] })));
  await di.edit(slot, stake('Keep'));
  await di.confirm(slot);
  expect(await table.ask('confirm', await di.confirming(slot, table.named('Cy').id))).toMatchObject({
    isRecorded: false,
  });
  expect(await bob.draft(slot)).toBeUndefined();
  expect(await ann.confirm(slot)).toBe(true);
  expect(holders(await table.refresh()).Keep).toBe('Foxes');
});

test('a fixture is for its own forces, and a place that it stakes needs nobody else’s agreement', async () => {
  const { table, ann, bob, di } = await overPlaces();
  const forces = ['Foxes', 'Wolves'].map((name) => table.named(name).id);
  const stakes = [placeIn(table.seat.state, 'Keep').id];
  await table.play(DAY, plan({ absent: ['Ann', 'Cy'] }));
  await table.play(
    DAY,
    changeNight((night) => ({ ...night, fixtures: [{ ...night.fixtures[0], forces, stakes }] })),
  );
  const { state } = table.seat;
  const planned = fixtureDraft(state, gameOf(state, 'Foxes')!, { today: DAY, now: DAY });
  const other = table.draft(DAY, battle({ win: ['Ravens'], loss: ['Foxes'] }));
  await expect(ann.begin({ ...other, slot: planned.slot })).rejects.toThrow('planned for other forces');
  other.request.battle!.fixture = planned.slot;
  await expect(ann.begin(other)).rejects.toThrow('planned for other forces');

  const { slot } = await di.begin(planned);
  const { draft } = await di.edit(slot, ({ request }) =>
    ['win', 'loss'].forEach((result, at) => (request.battle.sides[at].result = result)),
  );
  await bob.edit(slot, ({ inputs }) => (inputs[run(state, draft).waiting[0].path] = [3]));
  await di.confirm(slot);
  expect(await bob.confirm(slot)).toBe(true);
});

test('edits that make no sense, or too large a draft, are refused in words and lose nothing', async () => {
  const { ann, fight, id } = await clubNight();
  const slot = await fight();
  const before = await ann.draft(slot);
  const side = ['battle', 'sides', `${id('Ravens')} 1`];
  for (const edit of [
    { path: side, value: null },
    { path: ['inputs'] },
    { path: ['request'], value: 7 },
    { path: ['deeds', 'x 1'], value: { kind: 'hire' } },
    { path: [...side, 'result'], value: 'rout' },
  ])
    await expect(ann.ask('editDraft', { slot, batch: 'b', edits: [edit] })).rejects.toThrow(
      /cannot be taken|organiser|another player/,
    );
  expect(await ann.draft(slot)).toEqual(before);
  const padding =
    (turn) =>
    ({ inputs }) => {
      for (let count = 0; count < 200; count++) inputs[`after:${id('Ulf')}/${turn}/${count}`] = 'x'.repeat(900);
    };
  for (const turn of [1, 2]) await ann.edit(slot, padding(turn));
  await expect(ann.edit(slot, padding(3))).rejects.toThrow('too much for one entry');
});
