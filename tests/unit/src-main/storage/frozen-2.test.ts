import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { kindsMissingFrom } from '../../../../scripts/samples/coverage.ts';
import { GREY_SQUARE } from '../../../../scripts/samples/picture.ts';
import { idFrom, valueHash } from '../../../../shared/base/hash.ts';
import { readRulesFile } from '../../../../shared/journal/rules-file.ts';
import { summaryFor } from '../../../../shared/play/parties.ts';
import { run } from '../../../../shared/play/run.ts';
import { opened } from '../../support/format-1.ts';
import { CAMPAIGNS, sample } from '../../support/format-2.ts';
import { rulesOf } from '../../support/laptops.ts';

const journalOf = async (name) => JSON.parse(await sample(`${name}.muster`)).journal;

test.each(CAMPAIGNS)('the format 2 sample %s opens whole, to the state that it was frozen with', async (name) => {
  const table = await opened(await sample(`${name}.muster`));
  expect(await table.ask('open')).toMatchObject(JSON.parse(await sample(`${name}.state`)));
  // The migration notes what only a part's sentences said, a fate's id, and that a match was of names. Such an entry is sealed afresh.
  const asSaved = (key, value) => {
    if (key === 'deeds') return value.map(({ namesOnly, ...deed }) => deed);
    if (key === 'changes') return value.map(({ fate, ...change }) => change);
    return key === 'parts' ? value.map(({ kills, typists, ...part }) => part) : value;
  };
  const unsealed = (journal) => journal.map(({ seal, ...entry }) => entry);
  expect(unsealed(JSON.parse(await table.text(), asSaved).journal)).toEqual(unsealed(await journalOf(name)));
  expect(await table.ask('review')).toHaveLength(name === 'mordheim' ? 1 : 0);
  await table.write('Years later');
  expect(await table.notes()).toContain('Years later');
});

test('a kind of deed, change or cause that no sample has is named', async () => {
  const entries = (await Promise.all(CAMPAIGNS.map(journalOf))).flat();
  const others = entries.filter(({ cause, content }) => cause !== 'keep' && !content.title.startsWith('An award'));
  const missing = kindsMissingFrom(others).filter((kind) => !kindsMissingFrom(entries).includes(kind));
  expect(missing).toEqual(['the deed "award"', 'the change "award"', 'the cause "keep"']);
});

test('the double that was answered counts once, and the other still waits for its answer', async () => {
  const table = await opened(await sample('mordheim.muster'));
  const reasons = () => table.seat.state.campaign.bonuses.map(({ reason }) => reason).slice(-3);
  expect(reasons().slice(-2)).toEqual(['Painted warband', 'Battle report']);
  const [{ slot }] = await table.ask('review');
  await table.step('answerDouble', { slot, answer: 'two' });
  expect(reasons()).toEqual(['Painted warband', 'Battle report', 'Battle report']);
  expect(await table.ask('review')).toEqual([]);
});

test('pictures, house rules and what a player did on a phone are all still there', async () => {
  const table = await opened(await sample('mordheim.muster'));
  const { emblem, player } = table.named('The Night Watch');
  expect(await table.ask('picture', { id: emblem['picture'] })).toBe(`data:image/jpeg;base64,${GREY_SQUARE}`);
  expect(rulesOf(table).boons.map(({ name }) => name)).toEqual(['Tolls']);
  const { entries } = await table.ask('chronicle', { skip: 0, take: 100 });
  expect(JSON.stringify(entries)).toContain('Zoë K agreed to this on a phone');
  expect(JSON.parse(await table.text()).journal.filter(({ step }) => step.by?.player === player)).toHaveLength(1);
});

test('a backup brings its unfinished battle, which can be recorded, and its season began with a captive', async () => {
  const table = await opened(await sample('next-season.muster'));
  expect(table.named('Ishmael Korr').matters).toMatchObject([{ holds: 'captive' }]);
  const { drafts } = await table.ask('open');
  expect(drafts).toEqual(JSON.parse(await sample('next-season.muster')).drafts);
  await table.seat.record(drafts[0]);
  expect(table.seat.state.campaign.battles).toBe(1);
});

test('a draft file remembers who has agreed, so the other player’s word records the battle', async () => {
  const table = await opened(await sample('next-season.muster'));
  const text = await sample('next-season.draft');
  const { progress, ...draft } = JSON.parse(text);
  const { slot } = draft;
  const folder = join(table.club.dataDir, 'drafts', idFrom(table.campaign));
  await table.club.restart(async () => {
    await mkdir(folder, { recursive: true });
    await writeFile(join(folder, `${idFrom(slot)}.json`), text);
  });
  expect((await table.ask('open')).statuses[slot].confirmed).toEqual([progress.startedBy]);
  const player = progress.parties.find((party) => party !== progress.startedBy);
  const seen = summaryFor(player, draft, run(table.seat.state, draft));
  expect((await table.ask('confirm', { slot, player, seen })).isRecorded).toBe(true);
});

test('the format 2 rules file opens whole, with its lists, boons, named expressions, words and look', async () => {
  const text = await sample('house.rules');
  const rules = readRulesFile(Buffer.from(text));
  const old = JSON.parse(text);
  const { kills, ...words } = old.words;
  const stalls = [
    { id: 'lists', name: 'Lists', from: 'lists', when: 'force.isUntried()' },
    { id: 'items', name: 'Items', from: 'items' },
  ];
  const markets = old.markets.map((market) => ({ ...market, stalls, haggle: { ...market.haggle, least: 1 } }));
  const hashes = { ...old.basedOn.hashes, words: valueHash(words), 'markets/tradingPost': valueHash(markets[0]) };
  const basedOn = { ...old.basedOn, hashes };
  expect(rules).toEqual({ ...old, format: 3, experience: 'xp', spellEasing: 1, words, markets, basedOn });
  for (const section of ['factions', 'types', 'items', 'boons', 'expressions', 'words', 'look'])
    expect(rules).toHaveProperty(section);
});
