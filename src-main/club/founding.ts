import { refuse } from '../../shared/base/refusal.ts';
import type { Id } from '../../shared/base/schemas.ts';
import { readName } from '../../shared/base/typed.ts';
import { FORMAT, type CampaignFile } from '../../shared/journal/entry.ts';
import { openHistory, recorded } from '../../shared/journal/history.ts';
import type { RuleSet } from '../../shared/model/rule-set.ts';
import type { Deed } from '../../shared/play/deeds/index.ts';
import { nextSeason, portableRules } from '../../shared/play/season.ts';
import { requireSound } from '../../shared/rules/checker.ts';
import { builtIn, builtInRules } from '../../shared/rulesets/index.ts';
import { decode } from '../storage/campaign-format.ts';
import type { Handlers } from './handlers.ts';
import type { Library } from './library.ts';
import { newStamp } from './stamp.ts';

const EXAMPLES = import.meta.glob<string>('../../examples/*.muster.json', { query: '?raw', import: 'default' });
const exampleOf = (game: Id): (() => Promise<string>) | undefined => EXAMPLES[`../../examples/${game}.muster.json`];

/** A campaign and its first entry, in one write. */
async function found(
  library: Library,
  typedName: string,
  rules: RuleSet,
  deeds: Deed[],
  id = newStamp().id,
): Promise<Id> {
  const { value: name, problem } = readName(typedName);
  const file: CampaignFile = { format: FORMAT, id, name: name ?? refuse(problem), rules, journal: [] };
  const draft = { slot: newStamp().id, request: { deeds, note: '' }, inputs: {}, throws: [] };
  const { journal } = recorded(openHistory(file, []), draft, newStamp());
  return (await library.add({ ...file, journal: [...journal] })).id;
}

/** The commands that list campaigns and start them. */
export const founding = {
  home: async (_, { library }) => ({
    ...(await library.list()),
    games: builtIn.map(({ id, name, text }) => ({ id, name, text, hasExample: exampleOf(id) !== undefined })),
  }),

  last: (_, { library }) => library.last(),

  builtInRules: ({ game }) => builtInRules(game),

  create({ name, rules, settings, scoring }, { library }) {
    if (typeof rules !== 'string') requireSound(rules);
    const deed: Deed = { kind: 'campaign', key: 'start', founding: true, settings, scoring };
    return found(library, name, typeof rules === 'string' ? builtInRules(rules) : rules, [deed]);
  },

  async openExample({ game }, { library }) {
    const load = exampleOf(game) ?? refuse('That game has no example campaign.');
    const file = decode(Buffer.from(await load()));
    return ((await library.find(file.id)) ?? (await library.add(file))).id;
  },

  async nextSeason({ campaign, id, name, ...choices }, { library }) {
    if (await library.find(id)) return id;
    const { state } = await library.get(campaign);
    return found(library, name, portableRules(state.campaign), nextSeason(state, choices), id);
  },
} satisfies Partial<Handlers>;
