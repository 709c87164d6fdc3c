import { idFrom } from '../../shared/base/hash.ts';
import type { TypedValues } from '../../shared/base/schemas.ts';
import type { Character, Force, Holder } from '../../shared/model/holders.ts';
import { RESULTS } from '../../shared/model/results.ts';
import { sectionKey, type Phase } from '../../shared/play/battle.ts';
import type { HandMove } from '../../shared/play/deeds/hand.ts';
import type { DeedOf, Intent } from '../../shared/play/deeds/index.ts';
import { characterForm, forceForm } from '../../shared/play/filled-forms.ts';
import type { Side } from '../../shared/play/request.ts';
import { ableOf } from '../../shared/play/sides.ts';
import { usualChoices } from './choices.ts';
import { findNamed, type Answer, type Move, type Page } from './page.ts';

// What users do, as a script says it: everyone goes by name.

export function deed(intent: Intent, ...answers: Answer[]): Move {
  return (page) => page.add(intent, answers);
}

export function note(text: string): Move {
  return ({ draft }) => void (draft.request.note = text);
}

export function force(name: string, player: string, more: Partial<DeedOf<'force'>> = {}): Move {
  const blank = { team: '', notes: '', withdrawn: false, counters: {}, results: {} };
  return (page) => {
    const fields = { ...usualChoices(page.world.campaign.rules, 'force'), ...more.fields };
    page.add({ kind: 'force', id: idFrom(name), name, player, ...blank, ...more, fields });
  };
}

export function editForce(name: string, changes: Partial<DeedOf<'force'>>): Move {
  return (page) => page.add({ ...forceForm(page.world, page.named(name) as Force), ...changes });
}

export interface Recruit extends Partial<Omit<DeedOf<'recruit'>, 'stats'>> {
  /** As it is pasted: "4 4 4 3 3 1 4 1 8". */
  stats?: string;
}

/** With no recruiting steps, unless `more` asks for them. */
export function recruit(force: string, name: string, { stats = '', ...more }: Recruit, ...answers: Answer[]): Move {
  return (page) => {
    const { rules } = page.world.campaign;
    const line = stats.split(' ');
    const who = { id: idFrom(force, name), force: page.named(force).id, name, role: rules.roles[0].id };
    const blank = { type: '', cost: '', notes: '', items: '', counters: {}, asHeStands: true };
    const typed = Object.fromEntries(rules.stats.map(({ id }, column) => [id, line[column] ?? '']));
    const fields = { ...usualChoices(rules, 'character'), ...more.fields };
    page.add({ kind: 'recruit', ...who, ...blank, stats: typed, ...more, fields }, answers);
  };
}

export function edit(name: string, changes: Partial<DeedOf<'edit'>>): Move {
  return (page) => {
    const form = characterForm(page.named(name) as Character);
    page.add({ kind: 'edit', ...form, ...changes, stats: { ...form.stats, ...changes.stats } });
  };
}

/** A matter that is worked out from counters goes by its kind. */
const matterOf = ({ matters }: Holder, kind: string): string => matters.find((open) => open.kind === kind)?.id ?? kind;

export function settle(name: string, kind: string, way: string, ...answers: Answer[]): Move {
  return (page) => {
    const holder = page.named(name);
    page.add({ kind: 'settle', subject: holder.id, matter: matterOf(holder, kind), way }, answers);
  };
}

export function act(name: string, action: string, ...answers: Answer[]): Move {
  return (page) => page.add({ kind: 'action', subject: page.named(name).id, action }, answers);
}

export function byHand(name: string, move: HandMove, ...answers: Answer[]): Move {
  return (page) => page.add({ kind: 'hand', subject: page.named(name).id, move }, answers);
}

export function rollOn(name: string, table: string, ...answers: Answer[]): Move {
  return (page) => page.add({ kind: 'table', subject: page.named(name).id, table }, answers);
}

export const closePeriod = (next: string): Move => deed({ kind: 'period', next });

type Script = Record<string, Answer[]>;

export interface Fight {
  /** The sides with each result. A list within the list is allies. An unknown name is an outsider. */
  win?: (string | string[])[];
  draw?: (string | string[])[];
  loss?: (string | string[])[];
  scenario?: string;
  fields?: TypedValues;
  /** What is typed about each outsider. */
  outsiders?: Record<string, TypedValues>;
  benched?: string[];
  /** Ticked although they cannot play. */
  pressed?: string[];
  before?: Script;
  /** The casualties, with their dice and answers. */
  fell?: Script;
  /** How many of a group fell, if not one. */
  models?: Record<string, number>;
  putOff?: string[];
  /** Whose matter the battle is fought to settle, and its kind. */
  mission?: [name: string, kind: string];
  after?: Script;
}

function sidesOf(page: Page, fight: Fight): Side[] {
  const { benched = [], pressed = [], outsiders = {} } = fight;
  const alliances = RESULTS.flatMap((result) => (fight[result] ?? []).map((allies) => ({ result, allies })));
  return alliances.flatMap(({ result, allies }, alliance) =>
    [allies].flat().map((name): Side => {
      const force = findNamed(page.world, name);
      if (force?.kind !== 'force') return { name, alliance, result, fielded: [], fields: outsiders[name] ?? {} };
      const able = ableOf(page.world, force).filter((id) => !benched.some((out) => page.named(out).id === id));
      const unable = pressed.map((name) => page.named(name).id).filter((id) => force.members.includes(id));
      return { force: force.id, name, alliance, result, fielded: [...able, ...unable] };
    }),
  );
}

export function battle(fight: Fight): Move {
  const { scenario = '', fields = {}, fell = {}, models = {}, putOff = [], mission } = fight;
  return (page) => {
    const idOf = (name: string): string => page.named(name).id;
    const quest = mission && { subject: idOf(mission[0]), matter: matterOf(page.named(mission[0]), mission[1]) };
    const listed = page.world.campaign.rules.scenarios?.find(({ name }) => name === scenario)?.id;
    page.draft.request.battle = {
      date: page.now.slice(0, 10),
      started: page.now,
      period: page.world.campaign.periods.length - 1,
      scenario,
      ...(listed && { listed }),
      fields,
      sides: sidesOf(page, fight),
      putOff: putOff.map(idOf),
      casualties: Object.fromEntries([...Object.keys(fell), ...putOff].map((name) => [idOf(name), models[name] ?? 1])),
      ...(quest && { mission: quest }),
    };
    page.redraw();
    const scripts: Record<Phase, Script | undefined> = { before: fight.before, casualty: fell, after: fight.after };
    for (const [phase, script = {}] of Object.entries(scripts)) {
      for (const [name, answers] of Object.entries(script))
        page.answer(sectionKey(phase as Phase, idOf(name)), answers);
    }
  };
}
