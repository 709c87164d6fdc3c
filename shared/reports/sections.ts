import type { Work } from '../base/work.ts';
import type { Block } from './model.ts';

/** A report's sections, in order. Each is worked out only when its turn comes, and a long one is work of its own. */
export type Sections = Iterable<Block[] | Work<Block[]>>;

/** All their blocks, with a pause after each section. */
export function* blocksOf(sections: Sections): Work<Block[]> {
  const written: Block[][] = [];
  for (const section of sections) {
    written.push(Array.isArray(section) ? section : yield* section);
    yield;
  }
  return written.flat();
}
