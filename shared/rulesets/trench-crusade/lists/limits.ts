import type { Limit } from '../../../model/lists.ts';
import { idOf } from '../ids.ts';
import { isAny } from '../phrases.ts';
import { PATRONS } from '../skills.ts';

const ofModel = (id: string, that: string, rule: string): Limit => ({ id, that, rule });
const ofWarband = (id: string, that: string, rule: string): Limit => ({ id, for: 'force', that, rule });

// prettier-ignore
export const limits: Limit[] = [
  ofWarband('elites', 'force.elites <= mostElites()', '{force.name} has {force.elites} elites, and can have {mostElites()} at most.'),
  ofWarband('mechanized', "force.holds('mechanized') <= 3 + moreTroops() || force.kinds('mechanized') < 2", 'The two kinds of Mechanized Heavy Infantry share one limit.'),
  ofWarband('grailLeader', "!force.is('grail') || force.holds('lordOfTumours') + force.holds('plagueKnight') > 0", '{force.name} needs a Lord of Tumours or a Plague Knight.'),
  ofWarband('courtLeader', "!force.is('court') || force.holds('praetor') + force.holds('sorcerer') > 0", '{force.name} needs a Praetor or a Sorcerer.'),
  ofWarband('fewerWretched', "force.holds('courtWretched') == 0 || 2 * force.holds('courtWretched') < force.roster", '{force.name} must have fewer Wretched than other models.'),
  ...PATRONS.map(({ only, needs, ...patron }) =>
    ofWarband(idOf(patron.name), `force.patron != '${patron.name}' || !force.isListed() || (${isAny(...only)})${needs ? ` && ${needs}` : ''}`, `${patron.name} is a Patron only for ${patron.for}.`)),
  ofModel('ranged', "self.holds('ranged') <= 2", '{self.name} has two hands for ranged weapons.'),
  ofModel('melee', "self.holds('melee') - self.holds('bayonet') <= 2", '{self.name} has two hands for melee weapons.'),
  ofModel('grenades', "self.kinds('grenade') <= 1", '{self.name} can carry one kind of grenade.'),
  ofModel('armour', "self.holds('armour') <= 1", '{self.name} can wear one armour.'),
  ofModel('shield', "self.holds('shield') <= 1", '{self.name} can carry one shield.'),
  ofModel('equipment', "self.holds('equipment') <= self.kinds('equipment')", '{self.name} can carry one of each piece of equipment.'),
  ofModel('ballisticShield', "self.holds('heavyBallisticShield') <= self.holds('machineArmour') || self.is('mechanizedHeavyInfantryArmour')", '{self.name} needs machine armour for a heavy ballistic shield.'),
  ofModel('ducalArmour', "self.holds('ducalWingedArmour') <= self.holds('battlefieldTitle') + self.holds('knighthood')", '{self.name} needs a title or a knighthood for ducal winged armour.'),
];
