import { XMLParser } from 'fast-xml-parser';
import { readDataFile } from '../../shared/import/catalogue/data-files.ts';
import { listsFrom } from '../../shared/import/catalogue/fitting.ts';
import { readCatalogue } from '../../shared/import/catalogue/read.ts';
import { builtInRules } from '../../shared/rulesets/index.ts';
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
} from '../unit/import/catalogue-files.ts';
import { medianOf } from './stopwatch.ts';

const some = (count: number, make) => Array.from({ length: count }, (_, at) => make(at));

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
  const units = some(300, (unit) =>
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

function timed(work: () => unknown) {
  return medianOf(7, async () => {
    const from = performance.now();
    work();
    return performance.now() - from;
  });
}

/** From a file's bytes to lists that fit the rules, beside parsing its XML and nothing more. */
export async function timeCatalogue() {
  const text = largeCatalogue();
  const [bytes, ...linked] = [text, SYSTEM, STORES].map((xml) => Buffer.from(xml));
  const rules = builtInRules('mordheim');
  return {
    megabytes: (bytes.length / 1e6).toFixed(1),
    parsing: await timed(() => new XMLParser({ ignoreAttributes: false }).parse(text)),
    reading: await timed(() => listsFrom(rules, readCatalogue(readDataFile(bytes), linked.map(readDataFile)))),
  };
}
