import { dequal } from 'dequal/lite';
import type { Entry } from '../../shared/journal/entry.ts';
import type { Line, Part } from '../../shared/model/part.ts';

/** Gives the thing that it last saw under this key, if that is equal to this one. */
function sharer<Thing>(): (key: string, thing: Thing) => Thing {
  const known = new Map<string, Thing>();
  return (key, thing) => {
    const last = known.get(key);
    if (dequal(last, thing)) return last as Thing;
    known.set(key, thing);
    return thing;
  };
}

/**
 * Gives a function that makes entries share what they repeat. Most of a campaign is the same people gaining the same
 * point again, and nothing ever alters an entry, so this nearly halves its memory.
 */
export function repeatSharer(): (entry: Entry) => Entry {
  const [person, needs] = [sharer<Part['who']>(), sharer<Part['needs']>()];
  const [line, lines, changes] = [sharer<Line>(), sharer<Line[]>(), sharer<Part['changes']>()];
  return (entry) => {
    for (const part of entry.content.parts) {
      const [who, [first, second]] = [part.who?.id, part.lines];
      part.lines = first && !second ? lines(first.text, part.lines) : part.lines.map((one) => line(one.text, one));
      if (who === undefined) continue;
      part.who = person(who, part.who);
      part.needs &&= needs(who, part.needs);
      if (part.changes.length === 1 && part.changes[0]?.kind === 'counter') part.changes = changes(who, part.changes);
    }
    return entry;
  };
}
