import { refuse } from '../base/refusal.ts';
import type { Id, Values } from '../base/schemas.ts';
import { series } from '../base/words.ts';
import { withinLimits } from '../model/condition.ts';
import { emptyHanded, newForce, newPlayer, type Character, type Matter } from '../model/holders.ts';
import type { RuleSet, Stat } from '../model/rule-set.ts';
import { emptyState, type State } from '../model/state.ts';
import { CASUALTY_RULE } from '../rules/matters.ts';
import { checkSettings } from './deeds/campaign.ts';
import type { Deed } from './deeds/index.ts';
import type { Draft } from './request.ts';

export interface StandIn {
  /** The rule set's first, if left out. */
  role?: Id;
  settings?: Values;
  lost?: boolean;
  /** A table to roll on. Without one, it is a casualty roll. */
  table?: Id;
}

const ORDINARY = 4;

const ordinary = (stat: Stat): number | string => (stat.text ? '-' : withinLimits(stat, stat.standIn ?? ORDINARY));

/** Nobody in particular, who fell to one opponent, in a campaign that exists only for rolls that are not saved. */
export function standIn(
  rules: RuleSet,
  { role = rules.roles[0].id, settings = {}, lost, table }: StandIn,
): { state: State; draft: Draft } {
  const roles = rules.roles.map(({ id }) => id);
  if (!roles.includes(role)) refuse(`${rules.name} has no role "${role}". It has ${series(roles)}.`);
  checkSettings(rules, settings);
  const { id: kind, name: label } = CASUALTY_RULE;
  const fell = {
    result: lost ? 'loss' : 'draw',
    opponents: [{ name: 'the enemy' }],
    fields: {},
    marks: [],
  } satisfies Matter['fell'];
  const character: Character = {
    kind: 'character',
    ...emptyHanded('stand-in', 'The character'),
    force: 'force',
    role,
    type: '',
    cost: 0,
    battles: 0,
    stats: Object.fromEntries(rules.stats.map((stat) => [stat.id, ordinary(stat)])),
    matters: table ? [] : [{ id: kind, kind, label, fell }],
  };
  const holders = [
    newPlayer('player', 'The player'),
    { ...newForce('force', 'The force', 'player'), members: [character.id] },
    character,
  ];
  const campaign = { ...emptyState('', rules).campaign, settings, players: ['player'], forces: ['force'] };
  const deed: Deed = table
    ? { kind: 'table', key: 'roll', subject: character.id, table }
    : { kind: 'settle', key: 'roll', subject: character.id, matter: kind, way: 'roll' };
  return {
    state: { campaign, holders: new Map(holders.map((holder) => [holder.id, holder])) },
    draft: { slot: 'quick', request: { deeds: [deed], note: '' }, inputs: {}, throws: [] },
  };
}
