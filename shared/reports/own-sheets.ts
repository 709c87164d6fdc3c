import { sheetTitle } from '../model/flavour.ts';
import type { Force } from '../model/holders.ts';
import type { World } from '../model/state.ts';
import { forceSheet } from './force-sheet.ts';
import type { Report } from './model.ts';
import { includes } from './request.ts';
import type { Subject } from './particulars.ts';

/** Some forces' sheets, for a player who has the campaign's state and not its history. */
export function sheetsOf(world: World, forces: Force[]): Report {
  const { name, rules } = world.campaign;
  const subject: Subject = { world, rules, forces, shows: (extra) => includes({ kind: 'force' }, extra) };
  const blocks = forces.flatMap((force) => forceSheet(subject, force));
  return { title: name, what: sheetTitle(rules), handout: true, look: rules.look, blocks };
}
