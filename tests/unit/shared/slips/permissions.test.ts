import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Chance } from '../../../../scripts/play/chance.ts';
import { aftermath, buy, goAhead, hire, muster } from '../../../../scripts/play/list-moves.ts';
import { battle } from '../../../../scripts/play/moves.ts';
import { Seat } from '../../../../scripts/play/seat.ts';
import { addEverything } from '../../../../scripts/samples/everything.ts';
import { changesOf } from '../../../../shared/journal/entry.ts';
import { forcesOf } from '../../../../shared/model/state.ts';
import { deed } from '../../../../shared/play/deeds/index.ts';
import { codeOf } from '../../../../shared/slips/code.ts';
import { atHome, inboxWith } from '../../support/at-home.ts';
import { testClub } from '../../support/club.ts';
import { clubNight, DAY, withPhones } from '../../support/phones.ts';
import { ashes, windowOn } from '../../support/table.ts';

const NOW = '2026-02-01T19:00:00.000Z';

/** A slip that no home edition made. */
const forged = ({ campaign }, player, ...drafts) =>
  codeOf({
    campaign,
    sender: { id: player, name: 'Someone' },
    edition: NOW,
    made: NOW,
    steps: drafts.map((draft) => ({ draft, seen: 0 })),
  });

const itemsOf = (table, player, ...drafts) => inboxWith(table, forged(table, player, ...drafts)).items();

test('a slip is refused every deed, of every kind, that its player’s phone is refused, and no other', async () => {
  const club = await testClub();
  const seat = await Seat.take(club.call, await club.call('openExample', { game: 'mordheim' }));
  await addEverything(seat);
  const table = await windowOn(club, seat.campaign);
  const files = [
    await table.text(),
    ...readdirSync('examples').map((name) => readFileSync(`examples/${name}`, 'utf8')),
  ];
  const entries = files.flatMap((text) => JSON.parse(text).journal);
  const open = entries.flatMap(changesOf).find(({ kind }) => kind === 'open').matter;
  const deeds = [
    ...entries.flatMap(({ content }) => content.request?.deeds ?? []),
    { kind: 'carry', key: 'a', subject: '', open },
  ];
  const kinds = deed.def.options.flatMap(({ shape }) => shape.kind.def.values);
  const samples = kinds.map((kind) => deeds.find((one) => one.kind === kind));
  expect(samples.map((one) => one?.kind)).toEqual(kinds);

  const [own, other] = forcesOf(table.seat.state);
  const phone = await (await withPhones(table)).admit(own.player);
  const aimed = (one, { id }) => ({
    ...one,
    ...Object.fromEntries(['subject', 'force', 'id'].filter((key) => key in one).map((key) => [key, id])),
  });
  const requests = samples
    .flatMap((one) => [aimed(one, own), aimed(one, other), aimed(one, { id: 'nobody' })])
    .flatMap((one) =>
      [undefined, { kind: 'aftermath', force: own.id }].map((page) => ({ deeds: [one], note: '', page })),
    );
  const verdicts = new Set();
  for (const [index, request] of requests.entries()) {
    const draft = { slot: `forged${index}`, request, inputs: {}, throws: [] };
    const refusal = await phone.begin(draft).then(
      () => phone.ask('discardDraft', { draft }).then(() => undefined),
      ({ message }) => message,
    );
    const [{ standing, reasons }] = await itemsOf(table, own.player, draft);
    expect(standing === 'refused' ? reasons[0] : undefined, request.deeds[0].kind).toBe(refusal);
    verdicts.add(refusal ? 'refused' : 'allowed');
  }
  expect(verdicts.size).toBe(2);
}, 60_000);

test('a slip cannot speak for the other side, break a rule, correct an entry or take another entry’s place', async () => {
  const { table, id } = await clubNight();
  const fight = (more, day = DAY) => table.draft(day, battle({ win: ['Ravens'], loss: ['Wolves'], ...more }));
  const theirs = await table.play(DAY, battle({ win: ['Crows'], loss: ['Wolves'] }));
  const axe = table.draft(DAY, aftermath('Ravens', buy('Ulf', 'Axe')));
  const picture = `picture-${'0'.repeat(24)}`;
  const drafts = {
    'their casualty': fight({ fell: { Bran: [11] } }),
    'others’ game': fight({ win: ['Crows'] }),
    'an outsider': fight({ loss: ['Nobody'] }),
    'a game to come': fight({}, '2999-01-01'),
    'an override': table.draft(DAY, aftermath('Ravens', ...Array(4).fill(buy('Ulf', 'Axe')), goAhead)),
    'a correction': await table.ask('reopen', { slot: theirs }),
    'a purchase in a battle’s slot': { ...axe, slot: theirs },
    'her game in their slot': { ...fight(), slot: theirs },
    'a picture': {
      ...axe,
      request: { note: '', deeds: [{ kind: 'emblem', key: 'a', subject: id('Ravens'), picture }] },
    },
  };
  const before = await table.text();
  for (const [what, draft] of Object.entries(drafts)) {
    const inbox = inboxWith(table, forged(table, id('Ann'), draft));
    const [item] = await inbox.items();
    expect(item.standing, what).toBe('refused');
    await expect(inbox.accept([item]), what).rejects.toThrow(item.reasons[0]);
    await expect(
      table.ask('openSlip', { text: forged(table, id('Ann'), draft), aside: [], key: item.key }),
      what,
    ).rejects.toThrow();
  }
  expect((await itemsOf(table, id('Ravens'), axe))[0].reasons).toEqual(['Someone is not playing in this campaign.']);
  expect(await table.text()).toBe(before);
});

test('however a slip is mangled inside its seal, the inbox answers, and nothing clean touches another player', async () => {
  const table = await ashes();
  const ann = await atHome(table, 'Ann');
  const { id } = ann.sender;
  const moves = [
    aftermath('Ravens', buy('Ulf', 'Axe')),
    battle({ win: ['Ravens'], loss: ['Wolves'], fell: { Ulf: [22] } }),
    muster('Rooks', 'Ann', 'Reikland', [
      ['Captain', 'Sword'],
      ['Warrior', '', { models: 2 }],
    ]),
    hire('Rooks', ['Champion', 'Axe']),
  ];
  for (const move of moves) ann.play(DAY, move);
  const others = ['Bob', 'Wolves', 'Bran'].map((name) => table.named(name).id);
  const values = [...others, id, '', 'x', '__proto__', '9999-99-99', 0, -1, 1e9, true, [], {}, undefined];
  const places = (data) =>
    Object.keys(data).flatMap((key) => [[data, key], ...(data[key] instanceof Object ? places(data[key]) : [])]);
  const chance = new Chance(33);
  const standings = new Set();
  for (let round = 0; round < 250; round++) {
    const drafts = JSON.parse(JSON.stringify(ann.household.steps.map(({ draft }) => draft)));
    const [owner, key] = chance.pick(places(chance.pick(drafts)));
    owner[key] = chance.pick(values.filter((value) => typeof value === typeof owner[key] || chance.oneIn(5)));
    const steps = drafts.map((draft, at) => ({ draft, seen: ann.household.steps[at].seen }));
    const text = codeOf({ campaign: table.campaign, sender: ann.sender, edition: NOW, made: NOW, steps });
    for (const { standing, shown } of await inboxWith(table, text).items()) {
      standings.add(standing);
      if (standing === 'clean' && !shown.draft.request.battle)
        for (const other of others) expect(JSON.stringify(shown.parts)).not.toContain(`"who":"${other}"`);
    }
  }
  expect([...standings].sort()).toEqual(['clean', 'doubtful', 'refused', 'stale']);
}, 60_000);
