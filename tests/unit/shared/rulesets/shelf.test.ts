import { expect, test } from 'vitest';
import { loadGame, SHELF } from '../../../../shared/rulesets/shelf.ts';

test.each(SHELF)('the shelf says of $name what its own rules say', async ({ id, name, text }) => {
  const rules = await loadGame(id);
  expect({ id: rules.id, name: rules.name, text: rules.text }).toEqual({ id, name, text });
});

test('a game that is not on the shelf is refused, with the names of those that are', async () => {
  await expect(loadGame('chess')).rejects.toThrow(/no built-in game "chess". There are .*mordheim/);
});
