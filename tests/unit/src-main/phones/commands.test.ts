import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import ts from 'typescript';
import { expect, test, vi } from 'vitest';
import { deed } from '../../../../scripts/play/moves.ts';
import { Seat } from '../../../../scripts/play/seat.ts';
import { commands } from '../../../../shared/api.ts';
import { clubNight, DAY } from '../../support/phones.ts';
import { tinyJpeg } from '../../support/pictures.ts';

// The real one reads the built script, and unit tests have no build.
vi.mock('../../../../src-main/club/home-edition.ts', () => ({ homeEditionOf: async () => '<!doctype html>' }));

const NAMES = Object.keys(commands);
const FOR_PLAYERS = NAMES.filter((name) => commands[name].callers === 'players');

/** Ann has a step of her own behind her, and a battle with Bob under way. */
async function underWay() {
  const night = await clubNight();
  const { table, ann, id } = night;
  const step = table.draft(DAY, deed({ kind: 'emblem', subject: id('Ravens'), colour: '#112233' }));
  await ann.begin(step);
  await ann.confirm(step.slot);
  await table.refresh();
  const slot = await night.fight();
  return { ...night, step: step.slot, slot, draft: await ann.draft(slot), confirming: await ann.confirming(slot) };
}

/** For each of the players' commands, what Ann may send. If it is `hers`, Cy may not send the same. */
const CASES = {
  open: { input: () => ({}) },
  missed: { input: () => ({ since: '1' }) },
  account: { input: ({ id }) => ({ who: id('Ravens'), counter: 'gold' }) },
  pocketEdition: { input: () => ({}) },
  homeEdition: { input: () => ({}) },
  addPicture: { input: () => ({ jpeg: tinyJpeg() }) },
  picture: { input: () => ({ id: `picture-${'0'.repeat(24)}` }) },
  editDraft: {
    hers: true,
    input: ({ slot }) => ({ slot, batch: 'b', edits: [{ path: ['request', 'note'], value: 'Rain' }] }),
  },
  discardDraft: { hers: true, input: ({ draft }) => ({ draft }) },
  stateBefore: { hers: true, input: ({ draft }) => ({ draft }) },
  throwInDraft: {
    hers: true,
    input: ({ slot, pathOf }) => ({ slot, path: pathOf('Ulf'), label: 'Injury', sides: [6, 6], attempt: 0 }),
  },
  confirm: { hers: true, input: ({ confirming }) => confirming },
  decline: { hers: true, input: ({ slot }) => ({ slot }) },
  recent: { hers: true, input: ({ id }) => ({ player: id('Ann') }) },
  undoOwn: { hers: true, input: ({ step }) => ({ slot: step }) },
};

test('every command that a player may call has its case here', () => {
  expect(Object.keys(CASES).sort()).toEqual(FOR_PLAYERS.toSorted());
});

test('every command is refused for a stranger, a made-up key, a phone that waits and a phone that was removed', async () => {
  const night = await underWay();
  const { table, room, ann, id } = night;
  const waiting = await room.ask(id('Ann'));
  await table.club.call('removePhone', { phone: ann.id });
  const before = await table.ask('open');
  for (const name of NAMES) {
    const input = { campaign: table.campaign, ...CASES[name]?.input(night) };
    for (const key of [undefined, '0'.repeat(32), waiting.key, ann.key]) {
      expect(await room.post(`/api/${name}`, key, input), name).toMatchObject({
        ok: false,
        message: expect.stringMatching(/has not been admitted|Too many wrong keys/),
      });
    }
  }
  expect(await table.ask('open')).toEqual(before);
});

test('every command of the organiser’s is refused for an admitted phone', async () => {
  const { ann } = await clubNight();
  for (const name of NAMES.filter((name) => !(name in CASES)))
    await expect(ann.ask(name), name).rejects.toThrow('Only the organiser can do that');
  for (const name of ['openPath', 'constructor']) await expect(ann.ask(name)).rejects.toThrow('There is no command');
});

test.each(FOR_PLAYERS)(
  '%s is refused for another campaign and for the wrong player, and works for the right one',
  async (name) => {
    const night = await underWay();
    const { table, ann, cy } = night;
    const input = CASES[name].input(night);
    const { campaign } = await Seat.found(table.club.call, 'Another', 'mordheim');
    const before = await table.ask('open');
    await expect(ann.ask(name, { ...input, campaign })).rejects.toThrow('not been admitted to that campaign');
    if (CASES[name].hers) await expect(cy.ask(name, input)).rejects.toThrow(/other player|your own/);
    expect(await table.ask('open')).toEqual(before);
    await expect(ann.ask(name, input)).resolves.toBeDefined();
  },
);

test('a command that does not say who may call it does not compile', () => {
  const file = resolve('shared/api.ts');
  const added = `export const commands = {
    declared: { callers: 'players', input: z.strictObject({}) },
    undeclared: { input: z.strictObject({}) },`;
  const source = readFileSync(file, 'utf8').replace('export const commands = {', added);
  const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
  const options = { ...ts.convertCompilerOptionsFromJson(config.compilerOptions, '.').options, types: [] };
  const host = ts.createCompilerHost(options);
  host.readFile = (path) => (resolve(path) === file ? source : ts.sys.readFile(path));
  const program = ts.createProgram([file], options, host);
  const errors = program
    .getSemanticDiagnostics(program.getSourceFile(file))
    .map(({ start, length, messageText }) => [
      source.slice(start, start! + length!),
      ts.flattenDiagnosticMessageText(messageText, ' '),
    ]);
  expect(errors).toContainEqual(['undeclared', expect.stringContaining("'callers' is missing")]);
  expect(errors.map(([where]) => where)).not.toContain('declared');
});
