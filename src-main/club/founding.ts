import { range } from 'd3-array';
import { refuse } from '../../shared/base/refusal.ts';
import type { Id } from '../../shared/base/schemas.ts';
import { readName } from '../../shared/base/typed.ts';
import { FORMAT, type CampaignFile } from '../../shared/journal/entry.ts';
import { advanced, openHistory, recorded } from '../../shared/journal/history.ts';
import { picturesIn, withPicturesInUse } from '../../shared/journal/pictures.ts';
import { soundRules } from '../../shared/journal/rules-file.ts';
import type { RuleSet } from '../../shared/model/rule-set.ts';
import type { Deed } from '../../shared/play/deeds/index.ts';
import { usualLeague } from '../../shared/model/league.ts';
import { nextSeason, portableRules } from '../../shared/play/season.ts';
import { loadGame, SHELF } from '../../shared/rulesets/shelf.ts';
import { decode } from '../storage/campaign-format.ts';
import type { Handlers } from './handlers.ts';
import type { Library } from './library.ts';
import { newId } from './new-id.ts';

const EXAMPLES = import.meta.glob<string>('../../examples/*.muster.json', { query: '?raw', import: 'default' });
const exampleOf = (game: Id): (() => Promise<string>) | undefined => EXAMPLES[`../../examples/${game}.muster.json`];

interface Founding {
  id?: Id;
  name: string;
  rules: RuleSet;
  /** The first says that the campaign is being founded. */
  deeds: Deed[];
  /** Those that the deeds may name. */
  pictures?: Map<Id, string>;
}

const DEEDS_TO_AN_ENTRY = 500;

/** A large club's next season has more deeds than one request can hold. Each instalment starts with the first deed. */
function instalmentsOf(deeds: Deed[]): Deed[][] {
  const starts = range(1, Math.max(2, deeds.length), DEEDS_TO_AN_ENTRY);
  return starts.map((from) => [...deeds.slice(0, 1), ...deeds.slice(from, from + DEEDS_TO_AN_ENTRY)]);
}

function startingFile(library: Library, { id = newId(), deeds, ...given }: Founding): CampaignFile {
  const rules = soundRules(given.rules);
  const { value: name, problem } = readName(given.name);
  const file: CampaignFile = { format: FORMAT, id, name: name ?? refuse(problem), rules, journal: [] };
  let history = openHistory(file, []);
  for (const instalment of instalmentsOf(deeds)) {
    const draft = { slot: newId(), request: { deeds: instalment, note: '' }, inputs: {}, throws: [] };
    history = advanced(history, recorded(history, draft, library.stamp()).journal);
  }
  return { ...file, journal: [...history.journal] };
}

/** A campaign and its first entries, in one write. */
async function foundCampaign(library: Library, founding: Founding): Promise<Id> {
  const file = startingFile(library, founding);
  const journal = await withPicturesInUse(file.journal, async (picture) => founding.pictures?.get(picture));
  return (await library.add({ file: { ...file, journal: [...journal] } })).id;
}

/** The commands that list campaigns and start them. */
export const founding = {
  home: async (_, { library }) => ({
    ...(await library.list()),
    games: SHELF.map(({ id, name, text }) => ({ id, name, text, hasExample: exampleOf(id) !== undefined })),
  }),

  last: (_, { library }) => library.last(),

  builtInRules: ({ game }) => loadGame(game),

  async create({ name, settings, scoring, ...input }, { library }) {
    const rules = typeof input.rules === 'string' ? await loadGame(input.rules) : input.rules;
    const deed: Deed = {
      kind: 'campaign',
      key: 'start',
      founding: true,
      settings,
      scoring,
      league: rules.league ?? usualLeague(scoring),
    };
    return foundCampaign(library, { name, rules, deeds: [deed] });
  },

  async openExample({ game }, { library }) {
    const load = exampleOf(game) ?? refuse('That game has no example campaign.');
    const { file } = decode(Buffer.from(await load()));
    const binned = (await (await library.openBin()).list()).map(({ summary }) => summary?.id);
    // A fresh copy of an example that was deleted is a new campaign, and must not be taken for an older copy of it.
    for (let copy = 1; ; copy++) {
      const id = copy === 1 ? file.id : `${file.id}-${copy}`;
      if (await library.find(id)) return id;
      const isUnused = !binned.includes(id) && (await library.backups.list(id)).length === 0;
      if (isUnused) return (await library.add({ file: { ...file, id } })).id;
    }
  },

  async nextSeason({ campaign, id, name, ...choices }, { library }) {
    if (await library.find(id)) return id;
    const { state, history } = await library.get(campaign);
    const pictures = picturesIn(history.journal);
    const deeds = nextSeason(state, choices);
    return foundCampaign(library, {
      id,
      name,
      rules: portableRules(state.campaign),
      deeds,
      pictures,
    });
  },
} satisfies Partial<Handlers>;
