import { MAX_NAME } from '../../base/limits.ts';
import { id, prose, typedValues, values, whole, type TypedValues } from '../../base/schemas.ts';
import { asTyped, readName, readNumber, readText } from '../../base/typed.ts';
import { sameName } from '../../base/words.ts';
import { z } from '../../base/zod.ts';
import { item, mark, newForce, newPlayer, type BattleRecord, type Force, type Holder } from '../../model/holders.ts';
import { entryOf, marketOf } from '../../model/listed.ts';
import { RESULTS, type BattleResult } from '../../model/results.ts';
import { forceOf, forcesOf, playersOf } from '../../model/state.ts';
import type { RunContext, Section } from '../../rules/run-context.ts';
import { stepContextFor } from '../../rules/steps/index.ts';
import { Form } from '../form.ts';
import { deedKind, keyed } from './kind.ts';
import { revise } from './revise.ts';

function uniqueName(form: Form, typed: string, id: string, others: Holder[]): string {
  const name = form.read('name', readName(typed), '');
  const twin = others.find((other) => other.id !== id && sameName(other.name, name));
  if (twin) form.complain('name', `There is a ${twin.kind} called ${twin.name} already.`);
  return name;
}

function recordOf(count: (result: BattleResult) => number): BattleRecord {
  return { win: count('win'), draw: count('draw'), loss: count('loss') };
}

function readResults(form: Form, prefix: string, typed: TypedValues): BattleRecord {
  return recordOf((result) =>
    form.read(`${prefix}.${result}`, readNumber(String(typed[result] || 0), 'A count of battles', 0, 9999), 0),
  );
}

function mendResults(run: RunContext, section: Section, { id, earlier }: Force, totals: BattleRecord): void {
  const add = recordOf((result) => totals[result] - (earlier?.record[result] ?? 0));
  if (RESULTS.some((result) => add[result] !== 0)) run.change(section, { kind: 'results', who: id, add, mends: true });
}

const contender = { ...keyed, id, name: prose, team: prose, withdrawn: z.boolean() };

/** Adds a player, or edits one. */
const player = deedKind({
  restates: true,
  schema: z.strictObject({ kind: z.literal('player'), ...contender }),
  isForm: true,
  isWide: true,
  standsAlone: true,
  perform({ id, withdrawn, ...typed }, run, section, form) {
    const name = uniqueName(form, typed.name, id, playersOf(run.world));
    const team = form.read('team', readText(typed.team, 'The team', MAX_NAME), '');
    form.finish();
    const known = run.world.holders.get(id);
    if (known) revise(run, section, known, { name, team, withdrawn });
    else run.change(section, { kind: 'enlist', holder: { ...newPlayer(id, name), team, withdrawn } });
  },
  title: ({ id, name }, world) => `${world.holders.get(id) ? 'Edit' : 'Add'} ${name.trim()}`,
});

/** Adds a force, or edits one. Its player is named, and added if new. */
const force = deedKind({
  restates: true,
  schema: z.strictObject({
    kind: z.literal('force'),
    ...contender,
    player: prose,
    notes: prose,
    fields: typedValues,
    /** Read only for a new force: later changes to counters belong in the ledger. */
    counters: typedValues,
    /** Battles fought before the campaign came to the app, to add to any that it has. */
    results: typedValues,
    /** All such battles, in place of those that it has. */
    earlier: z.optional(typedValues),
    /** A new force's list, which supplies its funds and its fields where none are typed. */
    faction: z.optional(id),
    /** A new force has fought before, whatever its results say. */
    seasoned: z.optional(z.boolean()),
    /** What it brings from an earlier season. Read only while a campaign is being founded. */
    brings: z.optional(
      z.strictObject({ counters: z.record(id, whole), fields: values, items: z.array(item), marks: z.array(mark) }),
    ),
  }),
  isForm: true,
  isWide: true,
  standsAlone: true,
  perform({ id, withdrawn, notes, seasoned, brings, ...typed }, run, section, form) {
    const { rules } = run.evaluator;
    const faction = entryOf(rules.factions, typed.faction);
    const typedFields = { ...asTyped(faction?.fields ?? {}), ...typed.fields };
    const purse = marketOf(rules)?.counter ?? '';
    const funds = faction?.funds !== undefined && !typed.counters[purse] && { [purse]: String(faction.funds) };
    const name = uniqueName(form, typed.name, id, forcesOf(run.world));
    const playerName = form.read('player', readName(typed.player, 'The player’s name'), '');
    const team = form.read('team', readText(typed.team, 'The team', MAX_NAME), '');
    const fields = form.fields({ kind: 'force' }, typedFields);
    const counters = form.counters({ kind: 'force' }, { ...typed.counters, ...funds });
    const add = readResults(form, 'results', typed.results);
    const earlier = typed.earlier && readResults(form, 'earlier', typed.earlier);
    form.finish();

    const owner = playersOf(run.world).find((other) => sameName(other.name, playerName));
    const player = owner?.id ?? run.newId(id, 'player');
    section.part.who = { id, name };
    if (!owner) run.change(section, { kind: 'enlist', holder: newPlayer(player, playerName) });
    const particulars = { name, player, team, withdrawn, notes };
    if (run.world.holders.get(id)) revise(run, section, forceOf(run.world, id), particulars, fields);
    else {
      run.change(section, {
        kind: 'enlist',
        holder: {
          ...newForce(id, name, player),
          ...particulars,
          fields,
          counters,
          ...(run.options.founding && brings),
          ...(seasoned && { seasoned }),
        },
      });
      if (faction) run.change(section, { kind: 'link', who: id, listed: faction.id });
      if (!run.options.founding) form.demand(stepContextFor(run, section, id), typedFields, true);
    }
    if (earlier) mendResults(run, section, forceOf(run.world, id), earlier);
    if (RESULTS.some((result) => add[result] > 0)) run.change(section, { kind: 'results', who: id, add });
  },
  title: ({ id, name }, world) => `${world.holders.get(id) ? 'Edit' : 'Add'} ${name.trim()}`,
});

export const musterDeeds = { player, force };
