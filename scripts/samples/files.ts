import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { idFrom } from '../../shared/base/hash.ts';
import { forcesOf, livingOf } from '../../shared/model/state.ts';
import { portableRules } from '../../shared/play/season.ts';
import { Autoplay } from '../play/autoplay.ts';
import { deed } from '../play/moves.ts';
import { fileOf, withScratchClub } from '../play/scratch-club.ts';
import { Seat, type Call } from '../play/seat.ts';
import { addEverything } from './everything.ts';
import { withHouseRules } from './house-rules.ts';
import { Phone } from './phone.ts';
import { rulesText } from '../../shared/editing/sections.ts';

/** Contents by file name. */
type Files = Record<string, Buffer | string>;

const ROOT = join(import.meta.dirname, '..', '..');
const FULL_GAME = 'mordheim';
const SMALL_GAME = 'crusade-of-vengeance';
/** The other games are in the samples of earlier formats. */
const GAMES = [FULL_GAME, 'heroes-and-villains', 'crusade-40k', 'necromunda-2026', 'trench-crusade'];
export const RULES_FILE = 'house.rules.json';

const exampleOf = (game: string): string => join('examples', `${game}.muster.json`);

async function seatAt(call: Call, path: string): Promise<Seat> {
  return Seat.take(call, (await call('openFile', await readFile(join(ROOT, path)))).campaign);
}

/** A campaign's file, and the state that it opens to. */
async function frozen(name: string, { call, campaign }: Seat): Promise<Files> {
  const opened = await call('open', { campaign });
  const { rules, ...facts } = opened.campaign;
  const lines = opened.holders.map((holder) => JSON.stringify(holder)).join(',\n');
  return {
    [`${name}.muster.json`]: await fileOf(call, campaign),
    [`${name}.state.json`]: `{"campaign":${JSON.stringify(facts)},\n"holders":[\n${lines}\n]}\n`,
  };
}

async function ofGame(call: Call, game: string): Promise<Files> {
  const seat = await seatAt(call, exampleOf(game));
  if (game === FULL_GAME) await addEverything(seat);
  return frozen(game, seat);
}

async function houseRules(call: Call): Promise<Files> {
  const { state } = await seatAt(call, exampleOf(SMALL_GAME));
  return { [RULES_FILE]: rulesText(withHouseRules(portableRules(state.campaign))) };
}

/** A campaign that began in format 1, and has taken the rules update in each format since. */
async function updated(call: Call): Promise<Files> {
  const seat = await seatAt(call, join('tests', 'samples', 'format-2', 'updated.muster.json'));
  const update = await call('rulesUpdate', { campaign: seat.campaign });
  await seat.play(deed({ kind: 'campaign', update: true, ruleEdits: update?.edits }));
  return frozen('updated', seat);
}

/** A season that begins with a captive, backed up while a battle waits for its second player to agree. */
async function nextSeason(call: Call, dataDir: string): Promise<Files> {
  const { campaign, state } = await seatAt(call, exampleOf(SMALL_GAME));
  const survivors = forcesOf(state).flatMap((force) => livingOf(state, force).map(({ id }) => id));
  const next = await call('nextSeason', { campaign, id: 'second-season', name: 'The Second Season', survivors });
  const seat = await Seat.take(call, next);
  const play = new Autoplay(seat, 1);
  const [first, second] = play.twoForces();
  const battle = {
    ...play.battleBetween(first.id, second.id),
    casualties: { [first.members[0] ?? '']: 1 },
    putOff: [],
  };
  await (await Phone.admitted(seat, first.player)).enter(seat.draft([], battle), play.answer);
  const drafts = join(dataDir, 'drafts', idFrom(next));
  const [draft = ''] = await readdir(drafts);
  return { ...(await frozen('next-season', seat)), 'next-season.draft.json': await readFile(join(drafts, draft)) };
}

export async function sampleFiles(): Promise<Files> {
  const files: Files = {};
  const games = GAMES.map((game) => (call: Call) => ofGame(call, game));
  for (const make of [...games, updated, nextSeason, houseRules]) Object.assign(files, await withScratchClub(make));
  return files;
}
