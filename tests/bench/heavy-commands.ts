import { execFile } from 'node:child_process';
import { readFile, rm, writeFile } from 'node:fs/promises';
import { promisify } from 'node:util';
import type { OpenCampaign, Update } from '../../shared/api.ts';
import { BYTES } from '../../shared/base/transport.ts';
import type { ChronicleEntry } from '../../shared/journal/chronicle.ts';
import type { Backup, CopyReport } from '../../shared/journal/copies.ts';
import { stateFrom } from '../../shared/model/patch.ts';
import { forcesOf, livingOf } from '../../shared/model/state.ts';
import type { Deed } from '../../shared/play/deeds/index.ts';
import type { Draft } from '../../shared/play/request.ts';
import { run, summaryOf } from '../../shared/play/run.ts';
import { bytesOf, decode, encode } from '../../src-main/storage/campaign-format.ts';
import type { App, Bench } from './bench.ts';
import { OPENING_NOTE } from './campaign/season.ts';

/** Runs some of the laptop's commands, under a name. */
export type Watch = <Result>(label: string, work: () => Promise<Result>) => Promise<Result>;

/** The answer is thrown away unread, so that parsing it holds up nothing else in this process. */
async function ask({ url }: App, command: string, input: object) {
  const response = await fetch(new URL(`api/${command}`, url), { method: 'POST', body: JSON.stringify({ input }) });
  let start = '';
  for await (const chunk of response.body!) start ||= Buffer.from(chunk.subarray(0, 500)).toString();
  if (start.startsWith('{"ok":false')) throw new Error(`${command} was refused: ${start}`);
}

const UPLOAD = `const [url, path, type] = process.argv.slice(1);
  fs.openAsBlob(path, { type }).then((body) => fetch(url, { method: 'POST', body })).then((answer) => answer.text()).then(console.log)`;

/** Another process sends it, as the laptop's window would. Sending it from here would hold up the phones that this one plays. */
export async function openFile({ url }: App, path: string): Promise<CopyReport> {
  const { stdout } = await promisify(execFile)(process.execPath, ['-e', UPLOAD, `${url}api/openFile`, path, BYTES]);
  const result = JSON.parse(stdout);
  if (!result.ok) throw new Error(`openFile was refused: ${result.message}`);
  return result.value;
}

async function correct({ campaign, game }: Bench, app: App, watch: Watch) {
  const search = { campaign, search: OPENING_NOTE, skip: 0, take: 1 };
  const { entries } = await watch('a search', (): Promise<{ entries: ChronicleEntry[] }> =>
    app.call('chronicle', search),
  );
  const [{ slot }] = entries;
  const draft: Draft = await app.call('reopen', { campaign, slot });
  const before = await watch('reopening', (): Promise<OpenCampaign> => app.call('stateBefore', { campaign, draft }));
  const battle = draft.request.battle!;
  const [first, second] = battle.sides;
  if (game.corrects === 'casualty') battle.casualties = Object.fromEntries(Object.entries(battle.casualties).slice(1));
  else [first.result, second.result] = first.result === 'win' ? ['loss', 'win'] : ['win', 'loss'];
  const seen = summaryOf(run(stateFrom(before), draft).parts);
  await watch('a preview', () => ask(app, 'preview', { campaign, slot, draft }));
  const { version } = await watch('a correction', (): Promise<Update> => app.call('record', { campaign, draft, seen }));
  await watch('Undo', () => ask(app, 'undo', { campaign, version }));
}

/** All the heaviest things that an organiser can ask of the service, once each. */
export async function heavyCommands(bench: Bench, app: App, watch: Watch) {
  const { campaign } = bench;
  await watch('opening', () => ask(app, 'open', { campaign }));
  await watch('the Overview', async () => {
    for (const command of ['review', 'trends', 'placeHistory']) await ask(app, command, { campaign });
  });
  await correct(bench, app, watch);
  await watch('the status sheet', () => ask(app, 'report', { campaign, request: { kind: 'status' } }));
  await watch('an earlier sheet', () => ask(app, 'report', { campaign, request: { kind: 'status', at: 'battle:50' } }));
  await watch('the pocket edition', () => ask(app, 'pocketEdition', { campaign }));
  await watch('a backup', () => ask(app, 'backUpNow', { campaign }));
  const { offer } = await watch('comparing a copy', () => openFile(app, bench.paths.otherCopy));
  await watch('a merge', () => ask(app, 'merge', { campaign, offer }));
}

const REPORTS = {
  'the pocket preview': { kind: 'pocket' },
  'every force sheet': { kind: 'force' },
  'every card': { kind: 'cards' },
  'the digest': { kind: 'digest' },
  'a sheet of changes': { kind: 'status', since: 'battle:20' },
};

/** The rest of the long commands. They are timed only for how long they keep a phone waiting. */
export async function rarerCommands({ campaign, paths }: Bench, app: App, watch: Watch) {
  for (const [label, request] of Object.entries(REPORTS))
    await watch(label, () => ask(app, 'report', { campaign, request }));

  const backups: Backup[] = await app.call('backups', { campaign });
  const restoring = { campaign, backup: backups.find(({ occasion }) => occasion === 'before merge')!.key };
  await watch('restoring', () => ask(app, 'previewRestore', restoring).then(() => ask(app, 'restore', restoring)));

  const state = stateFrom(await app.call('open', { campaign }));
  const deeds: Deed[] = [{ kind: 'period', key: 'close', next: 'The next' }];
  const draft = { slot: 'closing', request: { deeds, note: '' }, inputs: {}, throws: [] };
  const seen = summaryOf(run(state, draft).parts);
  await watch('closing a period', () => ask(app, 'record', { campaign, draft, seen }));

  const survivors = forcesOf(state).flatMap((force) => livingOf(state, force).map(({ id }) => id));
  await watch('the next season', () => ask(app, 'nextSeason', { campaign, id: 'next', name: 'Next', survivors }));

  const otherClub = `${paths.otherCopy}.tmp`;
  const { file } = decode(await readFile(paths.otherCopy));
  await writeFile(otherClub, bytesOf(encode({ ...file, id: 'another-club' })), { flush: true });
  await watch('another club’s file', () => openFile(app, otherClub));
  await rm(otherClub);
}
