import { muster } from '../../../scripts/play/list-moves.ts';
import { deed } from '../../../scripts/play/moves.ts';
import { idFrom } from '../../../shared/base/hash.ts';
import { arrivalDeeds } from '../../../shared/import/roster/arrival.ts';
import { columnDestination, roleFor, statDestination, valuesBy } from '../../../shared/import/roster/fitting.ts';
import { listedType } from '../../../shared/import/roster/lists.ts';
import { fitted } from '../../../shared/import/roster/recruits.ts';
import { servingAlready } from '../../../shared/import/roster/serving.ts';
import { stashDestination } from '../../../shared/import/roster/stash.ts';
import { entryOf } from '../../../shared/model/listed.ts';
import { livingOf } from '../../../shared/model/state.ts';
import { copyForm } from '../../../shared/play/filled-forms.ts';

// Ways into a force that the scripts have no move for.

/** Presses Copy on a character's page, and names the copy. `of` is a name, or a character of another game. */
export const copy =
  (of, name, ...answers) =>
  (page) => {
    const original = typeof of === 'string' ? page.named(of) : of;
    const blank = { id: idFrom(name), force: page.named('Band').id, name, notes: '', asHeStands: false };
    page.add({ kind: 'recruit', ...blank, ...copyForm(page.world.campaign.rules, original) }, answers);
  };

/** Imports what has been read from a file into Band, with the preview's defaults. `answers` are for each recruit. */
export const importing =
  ({ characters, stash = [] }, arrival, ...answers) =>
  (page) => {
    const { rules } = page.world.campaign;
    const faction = entryOf(rules.factions, arrival.faction);
    const sent = (part, destination) =>
      new Map([...valuesBy(characters, part).keys()].map((name) => [name, destination(rules, name)]));
    const places = { stats: sent('stats', statDestination), columns: sent('extra', columnDestination) };
    const roster = arrival.id ? livingOf(page.world, page.named('Band')).map(({ name }) => name) : [];
    const serving = servingAlready(characters, () => roster);
    const lines = characters.flatMap((character, at) => {
      const listed = faction && listedType(rules, faction, character);
      const fit = fitted(rules, character, { role: listed?.role ?? roleFor(rules, character), listed, ...places });
      return serving[at] < character.count ? { fit, serving: serving[at] } : [];
    });
    const stashed = stash.map((thing) => ({ ...thing, to: stashDestination(rules, thing.name) }));
    const all = { name: 'Band', player: 'Pat', lines, stash: stashed, ...arrival };
    for (const one of arrivalDeeds(page.world, all, page.draft.slot))
      deed(one, ...(one.kind === 'recruit' ? answers : []))(page);
  };

/** Musters Band with "Already under way" ticked. `counters` are those of its recruits, in order. */
export const musterUnderWay =
  (list, lines, treasury, counters = []) =>
  (page) => {
    const unanswered = lines.map(([type, items, more]) => [type, items, { ...more, answers: [] }]);
    muster('Band', 'Pat', list, unanswered)(page);
    const { founding, recruits } = page.draft.request.deeds.at(-1);
    Object.assign(founding, { underWay: true, counters: treasury });
    for (const [at, typed] of counters.entries()) recruits[at].counters = typed;
    page.redraw();
  };
