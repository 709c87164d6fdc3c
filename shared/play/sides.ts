import { max } from 'd3-array';
import type { Id } from '../base/schemas.ts';
import { readName, readNumber } from '../base/typed.ts';
import { counted, sameName, series } from '../base/words.ts';
import { fieldsFor } from '../model/attributes.ts';
import { headcount, whyOut } from '../model/condition.ts';
import type { Character, Force, Party } from '../model/holders.ts';
import type { SideScore } from '../model/nights.ts';
import type { Field, RuleSet } from '../model/rule-set.ts';
import { forceOf, hasWithdrawn, livingOf, type World } from '../model/state.ts';
import type { SideInBattle } from '../rules/world-reader.ts';
import type { Form } from './form.ts';
import type { Battle, Side } from './request.ts';

/** A side that is a force of the campaign. */
export interface Army {
  force: Force;
  /** In the order they joined, however the line-up was ticked. */
  fielded: Character[];
  asSide: SideInBattle;
  score?: SideScore;
  /** Every side of the battle, in order, with what was typed for outsiders. */
  parties: Party[];
}

export function outsiderFields(rules: RuleSet): Field[] {
  const compared = rules.army?.totals.filter(({ compared }) => compared) ?? [];
  return [
    ...fieldsFor(rules, { kind: 'force' }).filter(({ outsiders }) => outsiders),
    ...compared.map(({ id, label }): Field => ({ id, label, on: 'force', type: 'number' })),
  ];
}

export function ableOf(world: World, force: Force): Id[] {
  return livingOf(world, force).flatMap((member) => (whyOut(world.campaign.rules, member) ? [] : member.id));
}

/** A force as it takes the field: with everyone who can play. */
export function sideOf(world: World, force: Force, alliance: number): Side {
  return { force: force.id, name: force.name, alliance, fielded: ableOf(world, force), benched: [] };
}

/** The side with anyone who has been hired, freed or paid since it was picked. It is the same object if nobody has. */
export function withNewlyAble(world: World, side: Side): Side {
  const { fielded, benched } = side;
  const force = world.holders.get(side.force ?? '');
  if (force?.kind !== 'force' || !benched) return side;
  const known = new Set([...fielded, ...benched]);
  const able = ableOf(world, force).filter((id) => !known.has(id));
  return able.length > 0 ? { ...side, fielded: [...fielded, ...able] } : side;
}

export function sideName(world: World, side: Side): string {
  return (side.force && world.holders.get(side.force)?.name) ?? side.name.trim();
}

/** "A and B v C". */
export function battleTitle(world: World, { sides }: Battle): string {
  const alliances = [...new Set(sides.map(({ alliance }) => alliance))];
  const allies = (number: number): string[] =>
    sides.filter(({ alliance }) => alliance === number).map((side) => sideName(world, side));
  return alliances.map((number) => series(allies(number))).join(' v ');
}

function isDate(text: string): boolean {
  return /^\d{4}-\d\d-\d\d$/.test(text) && new Date(text).toJSON()?.startsWith(text);
}

function readParty(world: World, form: Form, side: Side, index: number): Party {
  if (side.force) return { force: side.force, name: forceOf(world, side.force).name };
  const name = form.read(`sides.${index}`, readName(side.name, 'The opponent’s name'), '');
  return { name, fields: form.fields(outsiderFields(world.campaign.rules), side.fields ?? {}, `sides.${index}`) };
}

function readLineUp(world: World, form: Form, { casualties }: Battle, force: Force, side: Side): Character[] {
  const { rules } = world.campaign;
  const ticked = new Set(side.fielded);
  const fielded = force.members.flatMap((id) => (ticked.has(id) ? (world.holders.get(id) as Character) : []));
  if (fielded.length < ticked.size)
    form.complain('sides', `Someone in the line-up is not in ${force.name} at that point.`);
  return fielded.filter((character) => {
    const why = whyOut(rules, character);
    const models = headcount(rules, character);
    const fell = casualties[character.id] ?? 0;
    if (why) form.complain(character.id, `${character.name} cannot play: ${why}.`);
    else if (fell < 0 || fell > models) {
      form.complain(character.id, `${character.name} has ${counted(models, 'member')}, so ${fell} cannot have fallen.`);
    }
    return !why;
  });
}

const MOST_SCORE = 100_000;

/** Every side has a score, or none has. */
function readScores(form: Form, sides: Side[]): SideScore[] {
  if (!sides.some(({ score }) => score?.trim())) return [];
  const read = sides.map(({ score = '', alliance }, index) => {
    const own = form.read(`scores.${index}`, readNumber(score, 'The score', -MOST_SCORE, MOST_SCORE), 0);
    return { own, alliance };
  });
  return read.map(({ own, alliance }) => ({
    own,
    against: max(read, (other) => (other.alliance === alliance ? undefined : other.own)) ?? 0,
  }));
}

/** Checks who fought whom. Whatever is wrong is listed on the form, and the rest carries on. */
export function readSides(world: World, form: Form, battle: Battle): Army[] {
  const { sides } = battle;
  if (!isDate(battle.date)) form.complain('date', 'Give the date of the battle.');
  if (new Set(sides.map(({ alliance }) => alliance)).size < 2)
    form.complain('sides', 'A battle needs two opposing sides.');
  else if (!sides.some(({ force }) => force)) form.complain('sides', 'One side must be from the campaign.');
  else if (sides.some(({ result }) => !result)) form.complain('result', 'Say who won.');
  const fields = form.fields({ kind: 'battle' }, battle.fields);
  const parties = sides.map((side, index) => readParty(world, form, side, index));
  const twice = parties.find(
    ({ name }, index) => name && parties.findIndex((other) => sameName(other.name, name)) < index,
  );
  if (twice) form.complain('sides', `${twice.name} is in the battle twice.`);

  const scores = readScores(form, sides);
  const armies = sides.flatMap((side, seat) => {
    if (!side.force) return [];
    const force = forceOf(world, side.force);
    if (hasWithdrawn(world, force)) form.complain('sides', `${force.name} has withdrawn from the campaign.`);
    const opponents = parties.filter((_, index) => sides[index]?.alliance !== side.alliance);
    const staked = world.campaign.places.flatMap(({ id, boons }) => (battle.stakes?.includes(id) ? boons : []));
    const asSide = {
      result: side.result,
      opponents,
      fields,
      staked,
      ...(battle.listed && { scenario: battle.listed }),
      ...(battle.friendly && { friendly: true }),
    };
    return { force, fielded: readLineUp(world, form, battle, force, side), asSide, parties, score: scores[seat] };
  });
  const ticked = new Set(sides.flatMap(({ fielded }) => fielded));
  for (const [id, fell] of Object.entries(battle.casualties)) {
    if (fell !== 0 && !ticked.has(id))
      form.complain(id, `${world.holders.get(id)?.name ?? 'A casualty'} is not in the line-up.`);
  }
  return armies;
}
