import { readFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { readJsonObject } from '../../../../shared/base/json.ts';

test.each(['{},', '[],', '{"":{}},'])('30 MB of %s is refused before it is parsed', (piece) => {
  const bytes = Buffer.from(`{"journal":[${piece.repeat(30e6 / piece.length)}{}]}`);
  expect(() => readJsonObject(bytes, 'campaign file')).toThrow(/next to nothing/);
});

test('real entries are never too hollow, however many there are', async () => {
  const { journal } = JSON.parse(
    await readFile(new URL('../../../samples/format-1/mordheim.muster.json', import.meta.url), 'utf8'),
  );
  const long = Array(150).fill(journal).flat();
  expect(readJsonObject(Buffer.from(JSON.stringify({ journal: long })), 'campaign file').journal).toHaveLength(
    long.length,
  );
});

test.each(['```json\n{}\n```', '// Our rules\n{}', '\n/* Our rules */ {}'])(
  'rules that were copied with their wrapping are refused with the way to mend them: %j',
  (text) => {
    expect(() => readJsonObject(Buffer.from(text), 'rules file')).toThrow('Remove whatever is outside its first {');
  },
);
