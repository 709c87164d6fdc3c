import { id } from '../base/schemas.ts';
import { z } from '../base/zod.ts';
import type { Character } from '../model/holders.ts';
import type { RuleSet } from '../model/rule-set.ts';
import { forcesInPlay, livingOf, playersOf, settingsOf, type Campaign, type World } from '../model/state.ts';
import { bookRowsOf } from '../rules/book.ts';
import type { Deed, Intent } from './deeds/index.ts';
import { asTyped, characterForm, forceForm, playerForm } from './filled-forms.ts';

/** The rules with the club's book rows in them and its settings as their defaults, ready for another campaign. */
export function portableRules(campaign: Campaign): RuleSet {
  const { rules } = campaign;
  const chosen = settingsOf(campaign);
  const tables = rules.tables.map((table) =>
    table.book ? { ...table, book: { ...table.book, rows: bookRowsOf(campaign, table) } } : table,
  );
  const settings = rules.settings?.map((setting) => {
    const first = ({ value }: { value: string }): number => Number(value === chosen[setting.id]);
    return { ...setting, options: setting.options.toSorted((a, b) => first(b) - first(a)) as typeof setting.options };
  });
  return { ...rules, tables, ...(settings && { settings }) };
}

/** He keeps all that is lasting, and starts with nothing hanging over him. */
function survivor(character: Character): Intent {
  const { force, counters, marks, fields, items } = character;
  const brings = { marks: marks.filter(({ lasts }) => !lasts), fields, items };
  return {
    kind: 'recruit',
    ...characterForm(character),
    force,
    counters: asTyped(counters),
    items: '',
    asHeStands: true,
    brings,
  };
}

/** What the organiser decides about the next season. */
export const seasonChoices = { survivors: z.array(id) };
type SeasonChoices = z.infer<z.ZodMiniObject<typeof seasonChoices>>;

/** The deeds that start the next season: the same scoring, players and forces, with a clean record and these survivors. */
export function nextSeason(world: World, { survivors }: SeasonChoices): Deed[] {
  const forces = forcesInPlay(world);
  const intents: Intent[] = [
    { kind: 'campaign', founding: true, scoring: world.campaign.scoring },
    ...playersOf(world)
      .filter(({ withdrawn }) => !withdrawn)
      .map(playerForm),
    ...forces.map((force) => forceForm(world, force)),
    ...forces
      .flatMap((force) => livingOf(world, force))
      .filter(({ id }) => survivors.includes(id))
      .map(survivor),
  ];
  return intents.map((intent, index) => ({ ...intent, key: `${index}` }));
}
