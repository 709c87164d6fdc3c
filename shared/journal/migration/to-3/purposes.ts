import { isObject, type Json } from '../../../base/json.ts';
import { objectsAt, objectsIn, within, type Upgrade } from '../upgrade.ts';
import { rewriting } from './rewriting.ts';

// Earlier formats left it to a label or a sentence to say what something was for.

const experienceAmong = (counters: unknown): unknown =>
  objectsIn(counters).find(({ on, label }) => on === 'character' && /^(experience|xp)\b/i.test(String(label)))?.['id'];

const experienceOf = (rules: Json): unknown =>
  objectsIn(rules['tracks'])[0]?.['counter'] ?? experienceAmong(rules['counters']);

const experience: Upgrade = {
  rules: (rules) => (experienceOf(rules) === undefined ? rules : { experience: experienceOf(rules), ...rules }),
  ruleEdits(edits, { firstRules }) {
    if (!isObject(firstRules) || experienceOf(firstRules) !== undefined) return edits;
    return edits.flatMap((edit): Json[] => {
      const now = edit['section'] === 'counters' && experienceAmong(edit['now']);
      return now ? [edit, { section: 'experience', now }] : [edit];
    });
  },
};

const DEATH = /dead|death|died|kill|slain|fatal/i;

const death: Upgrade = {
  rules(rules) {
    const fates = objectsIn(rules['fates']);
    const fate = fates.find(({ id, label }) => DEATH.test(`${String(id)} ${String(label)}`));
    return !fate || fates.some(({ id }) => id === 'dead') ? rules : { death: fate['id'], ...rules };
  },
};

/** The built-in games all asked for kills in these words. A club's own rules named their question in `words`. */
const killQuestions = (rules: unknown): unknown[] => [
  'Enemies put out',
  ...objectsAt(rules, 'words').flatMap(({ kills }) => kills ?? []),
];

function withLinesRead(part: Json, questions: unknown[]): Json {
  const texts = objectsIn(part['lines']).map(({ text }) => String(text));
  const counts = texts.map((text) => /^(.*): (\d\d?)$/.exec(text) ?? []);
  const kills = Number(counts.find(([, question]) => questions.includes(question))?.[2]);
  if (kills) return { ...part, kills };
  if (part['who'] || part['title'] || !/ on (a phone|the laptop)$/.test(texts[0] ?? '')) return part;
  return { ...part, typists: texts[0]?.startsWith('Before it was corrected: ') ? 'former' : 'present' };
}

const lines: Upgrade = {
  entry: (entry, { firstRules }) =>
    within(entry, 'content.parts', (part) => withLinesRead(part, killQuestions(firstRules))),
};

export const purposes: Upgrade[] = [experience, death, rewriting('words', ({ kills, ...words }) => words), lines];
