import { folded } from '../../../shared/base/words.ts';
import { markName } from '../../../shared/model/condition.ts';
import { fateLabel } from '../../../shared/model/fates.ts';
import type { Character } from '../../../shared/model/holders.ts';
import { matterLabel } from '../../../shared/model/matter-names.ts';
import type { RuleSet } from '../../../shared/model/rule-set.ts';
import { forcesOf, membersOf, type World } from '../../../shared/model/state.ts';

const unaccented = (text: string): string => folded(text).normalize('NFD').replace(/\p{M}/gu, '');

function textOf(rules: RuleSet, character: Character): string {
  const { name, type, marks, items, matters } = character;
  const toDos = matters.map((matter) => matterLabel(rules, matter));
  const belongings = [...marks.map(markName), ...items.map(({ name }) => name), ...toDos];
  return unaccented([name, type, fateLabel(rules, character), ...belongings].join(' '));
}

/** Everyone, the fallen too, whose name, type, marks, items or matters hold every word. */
export function charactersLike(world: World, search: string): Character[] {
  const words = unaccented(search).split(' ');
  const everyone = forcesOf(world).flatMap((force) => membersOf(world, force));
  return everyone.filter((character) => words.every((word) => textOf(world.campaign.rules, character).includes(word)));
}
