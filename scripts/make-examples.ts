import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { mock } from 'node:test';
import { crusade40k } from './examples/crusade-40k.ts';
import { crusadeOfVengeance } from './examples/crusade-of-vengeance.ts';
import type { Example } from './examples/example.ts';
import { heroesAndVillains } from './examples/heroes-and-villains.ts';
import { mordheim } from './examples/mordheim.ts';
import { mousillon } from './examples/mousillon.ts';
import { necromunda } from './examples/necromunda-2026.ts';
import { trenchCrusade } from './examples/trench-crusade.ts';
import { fileOf, withScratchClub } from './play/scratch-club.ts';
import { Seat, type Call } from './play/seat.ts';

const ROOT = join(import.meta.dirname, '..');
const BETWEEN_ENTRIES_MS = 11 * 60_000;

async function make(call: Call, { game, name, nights }: Example): Promise<void> {
  let seat: Seat | undefined;
  for (const [date, entries] of Object.entries(nights)) {
    mock.timers.setTime(Date.parse(`${date}T18:30Z`));
    seat ??= await Seat.found(call, name, game);
    for (const moves of entries) {
      mock.timers.tick(BETWEEN_ENTRIES_MS);
      await seat.play(...[moves].flat());
    }
  }
  await writeFile(join(ROOT, 'examples', `${game}.muster.json`), await fileOf(call, seat?.campaign ?? ''));
}

// Entries are stamped by the service's clock, so that is what is put back to the campaign's evenings.
mock.timers.enable({ apis: ['Date'] });
for (const example of [
  crusadeOfVengeance,
  mousillon,
  heroesAndVillains,
  mordheim,
  crusade40k,
  necromunda,
  trenchCrusade,
])
  await withScratchClub((call) => make(call, example));
