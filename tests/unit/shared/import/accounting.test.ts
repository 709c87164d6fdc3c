import fc from 'fast-check';
import { expect, test } from 'vitest';
import { attempt } from '../../../../shared/base/refusal.ts';
import { guideOf } from '../../../../shared/import/roster/guide.ts';
import { accountOf, readRosterText } from '../../../../shared/import/roster/read.ts';
import { builtInRules } from '../../../../shared/rulesets/index.ts';
import { json, lined, pick } from './army-builder.ts';

const KINDS = ['force', 'character', 'kit', 'mark', 'figure', 'heading', 'aside', 'unread'] as const;
const saying = (chosen) => ({ chosen: new Map<string, never>(Object.entries(chosen) as never) });
const kinds = (text, guide?) => accountOf(text, '', guide).lines.map(({ kind }) => kind);
const doubts = (text, guide?) => readRosterText(text, '', guide).problems.filter((one) => !one.includes('no stats'));
const brief = (text, guide?) =>
  readRosterText(text, '', guide).characters.map(({ count, name, points, items, marks = [] }) =>
    [count, name, points, ...items, ...marks.map(({ name }) => `[${name}]`)].join(' '),
  );

const BY_HAND =
  'Gang: Otters\nGold: 12\n\n**Pilot** (50)\n + Gaff (5)\n\n2 Rowers (40)\n + 2 Oars (6)\nAsk Bo\nTotal: 101';

test('a list by hand gives its name, its gold, and kit whose price comes on top', () => {
  expect(kinds(BY_HAND)).toEqual(['force', 'figure', 'character', 'kit', 'character', 'kit', 'unread', 'figure']);
  expect(readRosterText(BY_HAND)).toMatchObject({ name: 'Otters', stash: [{ name: 'Gold', count: 12 }] });
  expect(brief(BY_HAND)).toEqual(['1 Pilot 55 Gaff', '2 Rowers 46 Oar']);
  expect(doubts(BY_HAND)).toEqual(['“Ask Bo” was left out: line 9 was not understood.']);
});

test('spaces and tabs at the ends of lines change nothing', () => {
  expect(accountOf(BY_HAND.replace(/$/gm, ' \t'))).toEqual(accountOf(BY_HAND));
});

test.each([
  ['Pilot (50)\nMate (30)\nTotal: 95', 'The list says 95 points, and its units come to 80.'],
  ['Pilot (50)\n2x Mate (30)\nModels: 4', 'The list says 4 models, and its units come to 3.'],
  ['* Pilot: Gaff (50gc + 2x5gc = 55gc)', 'Line 1 says 55, and its prices come to 60.'],
  ['Name,Count,Cost\nPilot,1,50\nMate,2,30\nTotal,3,95', 'The list says 95 points, and its units come to 80.'],
  ['Name,Count,Cost\nPilot,1,50\nMate,2,30\nTotal,4,80', 'The list says 4 models, and its units come to 3.'],
])('%j is checked against its own figures', (text, doubt) => {
  expect(doubts(text)).toEqual([doubt]);
});

test('a subtotal is checked against the rows since the last', () => {
  expect(doubts('Name,Cost\nPilot,50\nSubtotal,50\nMate,30\nSubtotal,30\nTotal,80')).toEqual([]);
});

test.each([
  ['Pilot (50)\nGaff (10)', { 'Gaff (10)': 'kit' }, ['1 Pilot 60 Gaff']],
  ['Pilot (50)\n- Limp', { '- Limp': 'mark' }, ['1 Pilot 50 [Limp]']],
  ['Pilot (50)\nCabin Boy', { 'Cabin Boy': 'character' }, ['1 Pilot 50', '1 Cabin Boy 0']],
  ['Pilot (50)\n+ Otter (15)', { '+ Otter (15)': 'character' }, ['1 Pilot 50', '1 Otter 15']],
  ['Crew (90)\n- 9x Deckhand', { '- 9x Deckhand': 'character' }, ['9 Crew 90']],
  ['Crew (90)\n- 3x Crew Knife', { '- 3x Crew Knife': 'kit' }, ['1 Crew 90 Crew Knife Crew Knife Crew Knife']],
  ['Pilot (50)\n\nMate (50)', { 'Pilot (50)': 'character' }, ['1 Pilot 50', '1 Mate 50']],
  ['Name,Cost\nPilot,50\nGaff,10', { 'Gaff | 10': 'kit' }, ['1 Pilot 60 Gaff']],
  ['Name,Cost\nPilot,50\nLimp,', { Limp: 'mark' }, ['1 Pilot 50 [Limp]']],
  ['Name,Cost\nPilot,50\nUpkeep,5', { 'Upkeep | 5': 'aside' }, ['1 Pilot 50']],
  [
    'Name,WS\nPilot,4\nMate,3\nBo,3\nCabin Boy,',
    { 'Cabin Boy': 'character' },
    ['1 Pilot 0', '1 Mate 0', '1 Bo 0', '1 Cabin Boy 0'],
  ],
])('%j with the correction %j gives %j', (text, chosen, fighters) => {
  expect(brief(text, saying(chosen))).toEqual(fighters);
});

test('a row that is marked as a force holds those below it', () => {
  const guide = saying({ Otters: 'force', Rats: 'force' });
  expect(readRosterText('Name,WS\nOtters\nPilot,4\nRats\nNib,3', '', guide).characters).toMatchObject([
    { name: 'Pilot', force: 'Otters' },
    { name: 'Nib', force: 'Rats' },
  ]);
});

test('the campaign’s lists know an item from a fighter, and a skill from an item', () => {
  const guide = guideOf(builtInRules('mordheim'));
  const text = 'Ulf (60 gc)\nSword (10 gc)\nStep Aside\nYoungblood';
  const sheet = 'Name,Cost\nUlf,60\nSword,10\nStep Aside,\nYoungblood,';
  for (const source of [text, sheet])
    expect(brief(source, guide)).toEqual(['1 Ulf 70 Sword [Step Aside]', '1 Youngblood 0']);
});

test('a costing sheet in any language is known by its arithmetic', () => {
  const sheet = 'Gang,prix,nombre,somme\nPilote,50,1,50\nRameurs (0-5),20,3,60\nEn tout,,4,110';
  expect(brief(sheet)).toEqual(['1 Pilote 50', '3 Rameurs 60']);
  expect(kinds(sheet)).toEqual(['heading', 'character', 'character', 'figure']);
});

test('a row of kit may hold a special rule and experience, which are no items', () => {
  const sheet = 'Name\tWS\nPilot\t4\nCalm: Friends nearby keep their nerve.; Gaff; Experience (x20)';
  expect(readRosterText(sheet).characters).toMatchObject([
    { items: ['Gaff'], rules: ['Calm'], extra: { Experience: '20' } },
  ]);
});

test('a weapon whose name begins its unit’s is no model', () => {
  expect(brief('Spearmen [90 gc]: 3x Spearmen, Spear')).toEqual(['3 Spearmen 90 Spear']);
});

test('an army builder’s file accounts for each entry, its settings included', () => {
  expect(kinds(json(pick('upgrade', 'Battle Size'), lined('model', 'Pilot')))).toEqual(['aside', 'character']);
});

const LIST_LINES = [
  '',
  '  ',
  'Mate (30)',
  '2 Rowers [40 gc]: Oar',
  '- Gaff',
  ' + Rope (2)',
  '  ◦ 2x Oar',
  '# Heroes',
  'Gold: 4',
  'Total: 9',
  'Gang: Otters',
  '----',
  'hm',
  '3 with Oar',
  'Stash: Rope',
];
const SHEET_ROWS = [
  '',
  ',,',
  'Mate,3,30',
  '2 Rowers,,40',
  '- Gaff,,5',
  'Heroes',
  'Total,,9',
  'Name,Cost,WS',
  'Weapon,Range,S',
  ',3,',
  'hm',
];

test.each([
  ['a list', 'Pilot (50)', LIST_LINES, 'Line'],
  ['a sheet', 'Name,WS,Cost', SHEET_ROWS, 'Row'],
])('each line of %s that holds anything is accounted for once, whatever is corrected', (_, first, pieces, word) => {
  const corrections = fc.array(fc.tuple(fc.nat(), fc.constantFrom(...KINDS)), { maxLength: 4 });
  const property = fc.property(
    fc.array(fc.constantFrom(...pieces), { maxLength: 12 }),
    corrections,
    (rest, changes) => {
      const sources = [first, ...rest];
      const text = sources.join('\n');
      const before = accountOf(text);
      const wanted = sources.flatMap((source, at) => (/[^\s,]/.test(source) ? `${word} ${at + 1}` : []));
      const chosen = new Map(changes.map(([at, kind]) => [before.lines[at % before.lines.length].text, kind]));
      // Marking the header as something else leaves no column of names, which is refused.
      for (const { lines, roster } of [before, attempt(() => accountOf(text, '', { chosen })).value ?? before]) {
        expect(lines.map(({ where }) => where)).toEqual(wanted);
        for (const { kind, doubts, result } of lines) {
          expect(roster.problems).toEqual(expect.arrayContaining(doubts));
          if (kind === 'unread') expect(doubts).not.toEqual([]);
          if (kind === 'character' || kind === 'kit' || kind === 'mark') expect(result + doubts).not.toBe('');
        }
      }
    },
  );
  fc.assert(property, { seed: 8, numRuns: 400 });
});
