import { costOf, type Selection } from './selections.ts';

// Folders, skills and tallies are all "upgrades" to an army builder. Their shape tells them apart in any language.

const isBare = ({ kind, points, lines, definitions }: Selection): boolean =>
  kind === 'upgrade' && points === 0 && lines.length + definitions.length === 0;

/** It is nothing in itself, and all that it holds was picked from some list. */
export function isFolder(selection: Selection): boolean {
  const { group, customName, children } = selection;
  return isBare(selection) && !group && !customName && children.length > 0 && children.every((child) => child.group);
}

/** A folder of special rules that cost nothing. */
export function holdsSkills(selection: Selection): boolean {
  const isSkill = ({ definitions }: Selection): boolean =>
    definitions.length > 0 && definitions.every(({ profile }) => !profile);
  return isFolder(selection) && costOf(selection) === 0 && selection.children.every(isSkill);
}

/** Such as touchdowns scored: it only adds to a total that nothing is bought with. */
export function isTally(selection: Selection): boolean {
  return isBare(selection) && selection.children.length === 0 && selection.onlyCounts === true;
}
