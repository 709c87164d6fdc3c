import { strToU8, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { readRoster, readRosterText } from '../../../../shared/import/roster/read.ts';
import { costs, json, lined, pick, profile, read, STATS } from './army-builder.ts';

const outline = (...selections) => read(...selections).map(({ count, name, stats }) => `${count} ${name} T${stats.T}`);

describe('file versions', () => {
  const stats = (write) => `<characteristics>${Object.entries(STATS).map(write).join('')}</characteristics>`;
  const attributes = stats(([name, value]) => `<characteristic name="${name}" value='${value}'/>`);
  const elements = stats(([name, value]) => `<characteristic name="${name}">${value}</characteristic>`);
  const warden = (attribute, inner) =>
    `<selections><selection name="Warden" customName="Zo&#235; &amp; Co" type="model" number="1" ${attribute}>${inner}
    <selections><selection name="Axe" type="upgrade" number="2"/></selections></selection></selections>`;
  const roster = (force) =>
    `<?xml version="1.0"?><roster xmlns="urn:roster" name="Ash"><forces><force>${force}</force></forces></roster>`;
  const modern = (kind, line) =>
    roster(
      warden(
        '',
        `<profiles><profile name="Warden" ${kind}=" Unit">${line}</profile></profiles>
        <costs><cost name="pts" value="85.0"/></costs>
        <categories><category name="HQ:" primary="true"/></categories>`,
      ),
    );
  const oldLine = `<profiles><profile name="Warden" type="Unit">${attributes}</profile></profiles>`;
  const latest = strToU8(modern('typeName', elements));
  const asJson = lined('model', 'Warden', {
    customName: 'Zoë & Co',
    costs: [{ name: 'pts', value: 85 }],
    categories: [{ name: 'HQ', primary: true }],
    selections: [pick('upgrade', 'Axe', { number: 2 })],
  });

  test.each([
    [
      '1.15',
      strToU8(roster(`<categories><category name="HQ">${warden('points="85.0"', oldLine)}</category></categories>`)),
    ],
    ['2.01', strToU8(modern('profileTypeName', attributes))],
    ['2.03', latest],
    ['a Mac’s zip', zipSync({ '__MACOSX/._a.ros': new Uint8Array(9), 'a.ROS': latest })],
    ['JSON in a code fence', strToU8(['```json', json(asJson).normalize('NFD'), '```'].join('\n'))],
    ['JSON', strToU8(json(asJson))],
  ])('%s gives the same roster', async (_, bytes) => {
    const warden = { name: 'Zoë & Co', type: 'Warden', count: 1, points: 85, stats: STATS, items: ['Axe', 'Axe'] };
    expect(await readRoster(bytes)).toEqual({
      name: 'Ash',
      characters: [{ ...warden, role: 'HQ', keywords: ['HQ'], likelyCharacter: true }],
      problems: [],
    });
  });

  test('a zip that is cut short is refused', async () => {
    await expect(readRoster(zipSync({ 'a.ros': latest }).slice(0, 200))).rejects.toThrow(/damaged/);
  });
});

test('a unit that wraps one model and a retinue gives the model its name, notes and cost', () => {
  const retinue = pick('unit', 'Guard', { selections: [lined('model', 'Guardsman', { number: 4 })] });
  const selections = [lined('model', 'High Warden', { costs: costs(5) }), retinue];
  expect(
    read(pick('unit', 'Warden', { customName: 'Ulf', customNotes: 'Old.', costs: costs(90), selections })),
  ).toMatchObject([
    { name: 'Ulf', type: 'High Warden', points: 95, notes: 'Old.', likelyCharacter: true },
    { name: 'Guardsman', count: 4, points: 0, likelyCharacter: false },
  ]);
});

test('models take the squad’s stat line that is named most like them', () => {
  const profiles = [profile('Hunters'), profile('Hunting Wolves', { ...STATS, T: '3' })];
  const selections = [pick('model', 'Hunter w/ bow', { number: 5 }), pick('model', 'Hunting Wolf', { number: 2 })];
  expect(outline(pick('unit', 'Pack', { profiles, selections }))).toEqual(['5 Hunter w/ bow T4', '2 Hunting Wolf T3']);
});

test('a hero does not lose their stat line to attendants who have none', () => {
  const more = { categories: [{ name: 'HQ' }], selections: [pick('model', 'Familiar', { number: 2 })] };
  expect(read(lined('unit', 'Seer', more))).toMatchObject([
    { name: 'Seer', stats: STATS, items: ['Familiar', 'Familiar'] },
  ]);
});

test('models sold by the box are counted one by one', () => {
  const selections = [pick('model', '5 Archers', { number: 2 })];
  expect(outline(lined('unit', 'Archers', { selections }))).toEqual(['10 Archers T4']);
});

test('a weapon is an item, even when it is filed as a model or carries its owner’s stat line', () => {
  const bow = pick('model', 'Bow', { profiles: [profile('Bow', { Range: '9', A: '2', S: '3', D: '1' }, 'Ranged')] });
  const shield = pick('model', 'Hammer and Shield', { profiles: [profile('Guard with Shield')] });
  expect(
    read(lined('model', 'Scout', { selections: [bow] }), pick('model', 'Guard', { selections: [shield] })),
  ).toMatchObject([
    { name: 'Scout', stats: STATS, items: ['Bow'] },
    { name: 'Guard', stats: STATS, items: ['Hammer and Shield'] },
  ]);
});

test('a second stat line is a second model, unless it is a damage level of the first', () => {
  const profiles = ['Tank [1] (6+ wounds)', 'Tank [2] (1-5 wounds)', 'Spotter'].map((name) => profile(name));
  expect(outline(pick('model', '1) Tank', { profiles }))).toEqual(['1 Tank T4', '1 Spotter T4']);
});

test('a racial maximum is nobody’s stat line, and names the race', () => {
  const profiles = [profile('Human max', { ...STATS, T: '9' }), profile('Pilot')];
  expect(read(pick('model', 'Pilot', { profiles }), lined('model', 'Mad Max'))).toMatchObject([
    { name: 'Pilot', stats: STATS, extra: { Race: 'Human' } },
    { name: 'Mad Max', stats: STATS },
  ]);
});

test('a stat line in another language is a stat line', () => {
  const stats = { B: '4', KG: '4', BF: '3', S: '3', Wi: '3', LP: '1', I: '3', A: '1', MW: '7' };
  expect(read(pick('model', 'Lotse', { profiles: [profile('Lotse', stats, 'Figur')] }))).toMatchObject([{ stats }]);
});

test('a squad whose models have a shorter name goes by the name on its stat line', () => {
  const selections = [pick('model', 'Rower', { number: 6 })];
  expect(outline(lined('upgrade', 'Barge Rower', { selections }))).toEqual(['6 Barge Rower T4']);
});

test('a model with no stats is offered and pointed out, and list options are not', () => {
  const { characters, problems } = readRosterText(json(pick('upgrade', 'Battle Size'), pick('model', 'Porter')));
  expect(characters).toMatchObject([{ name: 'Porter', stats: {} }]);
  expect(problems).toEqual(['The file gives no stats for “Porter”.']);
});

test('a roster left as “New Roster” takes its force’s name, or else the file’s', async () => {
  const file = (customName) =>
    strToU8(
      JSON.stringify({ roster: { name: 'New Roster', forces: [{ customName, selections: [lined('model', 'A')] }] } }),
    );
  expect((await readRoster(file('Ravens'), 'list.json')).name).toBe('Ravens');
  expect((await readRoster(file(''), 'list.json')).name).toBe('list');
});

function bombClaimingToBeSmall() {
  const zip = zipSync({ 'a.ros': new Uint8Array(11 * 2 ** 20) });
  new DataView(zip.buffer).setUint32(22, 100, true);
  return zip;
}

test.each([
  ['a huge file', () => new Uint8Array(10 * 2 ** 20 + 1), /10 MB/],
  ['a zip bomb', bombClaimingToBeSmall, /10 MB/],
  ['an OpenDocument sheet', () => zipSync({ 'content.xml': strToU8('<a/>') }), /OpenDocument.*Save it as .xlsx/],
  ['a Word document', () => zipSync({ 'word/document.xml': strToU8('<a/>') }), /Word document/],
  ['an old workbook', () => Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0), /Save it as .xlsx/],
  ['a web page', () => strToU8('<!DOCTYPE html><html><body>Ulf</body></html>'), /web page/],
  ['another app’s JSON', () => strToU8('{"warband":{"heroes":[]}}'), /another app.*template/],
  [
    'another app’s YAML',
    () => strToU8('warband: Eels\nheroes:\n- hero: Ulf\n  stats: M4, WS4'),
    /another app.*template/,
  ],
  ['prose', () => strToU8('Ulf came down from the hills in the spring, and he brought three men.'), /prose.*template/],
  ['hollow JSON', () => strToU8(`{"roster":[${'{},'.repeat(1e6)}{}]}`), /next to nothing/],
  ['a zip of other files', () => zipSync({ 'a.txt': strToU8('a') }), /no roster/],
  ['a zip of two rosters', () => zipSync({ 'a.ros': strToU8('<a/>'), 'b.ros': strToU8('<a/>') }), /several/],
  ['XML entities', () => strToU8('<!DOCTYPE r [<!ENTITY a "b">]><roster>&a;</roster>'), /entities/],
  ['truncated XML', () => strToU8('<roster><forces><force>'), /cut short/],
  ['truncated JSON', () => strToU8('{"roster":{'), /cut short/],
  ['deep XML', () => strToU8('<a>'.repeat(5000) + '</a>'.repeat(5000)), /nested/],
  ['deep JSON', () => strToU8(`{"roster":${'{"forces":['.repeat(5000)}${']}'.repeat(5000)}}`), /nested/],
  ['a catalogue', () => strToU8('<catalogue name="a"/>'), /data file/],
  ['an empty roster', () => strToU8(json()), /no models/],
])('%s is refused with the cause', async (_, bytes, message) => {
  await expect(readRoster(bytes())).rejects.toThrow(message);
});
