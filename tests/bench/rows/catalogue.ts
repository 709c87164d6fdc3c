import { XMLParser } from 'fast-xml-parser';
import { readDataFile } from '../../../shared/import/catalogue/data-files.ts';
import { listsFrom } from '../../../shared/import/catalogue/fitting.ts';
import { readCatalogue } from '../../../shared/import/catalogue/read.ts';
import { builtInRules } from '../../../shared/rulesets/index.ts';
import {
  catalogue,
  category,
  cost,
  entry,
  group,
  limit,
  line,
  link,
  modifier,
  profile,
  shared,
  skills,
  STORES,
  SYSTEM,
} from '../../unit/shared/import/catalogue-files.ts';
import type { Scoreboard } from '../scoreboard.ts';
import { median, repeated, timed } from '../stopwatch.ts';

const MAX_RATIO = 3;

const some = <Thing>(count: number, make: (at: number) => Thing) => Array.from({ length: count }, (_, at) => make(at));

/** Shaped like a large army's: many units, each with its own options and links into a shared armoury. */
function largeCatalogue() {
  const weapon = (name, at) =>
    entry(
      'upgrade',
      name,
      cost(at % 40),
      limit('max', 1, 'parent'),
      profile(name, 'Weapon', { Range: 24, S: 4, Type: 'Heavy' }),
      modifier('increment', 'coin', 5, ['atLeast', 'heroes']),
    );
  const armoury = some(20, (rack) =>
    shared(group(`Rack ${rack}`, ...some(15, (at) => weapon(`Weapon ${rack}.${at}`, at)))),
  );
  const units = some(250, (unit) =>
    entry(
      'unit',
      `Unit ${unit}`,
      category('hands'),
      skills,
      link(`Rack ${unit % 20}`),
      link(`Rack ${(unit + 7) % 20}`),
      entry('model', `Model ${unit}`, cost(20), limit('min', 1, 'parent'), line(`Model ${unit}`, '4 3 3 3 3 1 3 1 7')),
      group('Options', ...some(8, (at) => weapon(`Option ${unit}.${at}`, at))),
    ),
  );
  return catalogue(...units, ...armoury);
}

/** From a file's bytes to lists that fit the rules, beside parsing its XML and nothing more. */
export async function catalogueReading(board: Scoreboard) {
  const text = largeCatalogue();
  const [bytes, ...linked] = [text, SYSTEM, STORES].map((xml) => Buffer.from(xml));
  const rules = builtInRules('mordheim');
  // They take turns, so that a busy moment slows both alike.
  const runs = await repeated(5, async () => ({
    parsing: await timed(() => new XMLParser({ ignoreAttributes: false }).parse(text)),
    reading: await timed(() => listsFrom(rules, readCatalogue(readDataFile(bytes), linked.map(readDataFile)))),
  }));
  const label = `Reading a ${(bytes.length / 1e6).toFixed(1)} MB catalogue`;
  board.ratio(label, median(runs.map(({ reading }) => reading)), median(runs.map(({ parsing }) => parsing)), MAX_RATIO);
}
