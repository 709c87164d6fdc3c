import { folded } from '../../../shared/base/words.ts';
import { markName } from '../../../shared/model/condition.ts';
import type { Character } from '../../../shared/model/holders.ts';
import { forcesOf, membersOf, type World } from '../../../shared/model/state.ts';

const unaccented = (text: string): string => folded(text).normalize('NFD').replace(/\p{M}/gu, '');

function textOf({ name, type, gone = '', marks, items, matters }: Character): string {
  const belongings = [...marks.map(markName), ...items.map(({ name }) => name), ...matters.map(({ label }) => label)];
  return unaccented([name, type, gone, ...belongings].join(' '));
}

/** Everyone, the fallen too, whose name, type, marks, items or matters hold every word. */
export function charactersLike(world: World, search: string): Character[] {
  const words = unaccented(search).split(' ');
  const everyone = forcesOf(world).flatMap((force) => membersOf(world, force));
  return everyone.filter((character) => words.every((word) => textOf(character).includes(word)));
}
