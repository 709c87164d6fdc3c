import fc from 'fast-check';
import { expect, test } from 'vitest';
import { codeOf, sealed, slipsIn } from '../../../../shared/slips/code.ts';

const slipWith = (note) => ({
  campaign: 'ashes',
  sender: { id: 'ann', name: 'Ånn *the* Bold' },
  edition: '2026-01-01T19:00:00.000Z',
  made: '2026-01-02T19:00:00.000Z',
  steps: [{ draft: { slot: 'one', request: { deeds: [], note }, inputs: {}, throws: [] }, seen: 7 }],
});
const SLIP = slipWith('We met at the old mill.');
const CODE = codeOf(SLIP);
const SEEDED = { seed: 33, numRuns: 300 };
const problems = (chat) => slipsIn(chat).map(({ problem }) => problem);

test('a slip survives whatever line breaks, quotes and Markdown a chat puts into it', () => {
  const noise = fc.constantFrom('\n', '\r\n> ', '\n>> ', ' ', '**', '_', '`', '\\', '\u200b', '\n&gt; ', '<br>', '“');
  fc.assert(
    fc.property(
      fc.string({ unit: 'grapheme' }),
      fc.array(fc.tuple(fc.nat(), noise), { maxLength: 30 }),
      (note, cuts) => {
        const letters = [...codeOf(slipWith(note))];
        for (const [at, text] of cuts) letters[at % letters.length] += text;
        expect(slipsIn(`Ann, 19:02\n\`\`\`${letters.join('')}\`\`\`\nthanks!`)).toEqual([{ value: slipWith(note) }]);
      },
    ),
    SEEDED,
  );
});

test('a slip that has lost its end or its start is named as cut short, and its neighbours are still read', () => {
  expect(problems(`${CODE.slice(0, 90)} oops\n${CODE}\n${CODE.slice(90)}`)).toEqual([
    expect.stringContaining('the end of its code is missing'),
    undefined,
    expect.stringContaining('the start of its code is missing'),
  ]);
});

test('no slip with a letter changed, lost or added is read', () => {
  fc.assert(
    fc.property(fc.nat(CODE.length - 1), fc.stringMatching(/^[A-Za-z0-9]{0,2}$/), (at, letters) => {
      fc.pre(CODE[at] !== '-' && !letters.includes(CODE[at]));
      const found = problems(CODE.slice(0, at) + letters + CODE.slice(at + 1));
      expect(found).toEqual([expect.stringMatching(/altered|cut short|later version/)]);
    }),
    SEEDED,
  );
});

test('a code that is huge, or unpacks to something huge, is refused as oversized, and so is a huge paste', () => {
  expect(problems(sealed(' '.repeat(5_000_000)))).toEqual(['It is too large to be a slip.']);
  expect(problems(CODE.replace('-', 'a'.repeat(100_000)))).toEqual(['It is too large to be a slip.']);
  expect(() => slipsIn(' '.repeat(2 ** 20 + 1))).toThrow('the limit is 1 MB');
  expect(() => slipsIn(CODE.repeat(101))).toThrow('the limit is 100');
});

test('a well-sealed code that holds no slip is refused with a sentence', () => {
  fc.assert(
    fc.property(fc.oneof(fc.json(), fc.string({ unit: 'binary' }), fc.constant('['.repeat(5000))), (text) => {
      expect(problems(sealed(text))).toEqual([expect.stringMatching(/^It.*\.$/s)]);
    }),
    SEEDED,
  );
});
