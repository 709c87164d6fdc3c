import { valueHash } from '../../../base/hash.ts';
import { isObject, objectsIn, upgradedEntry, within, type Json, type Upgrade } from '../upgrade.ts';

// Earlier formats left it to a label or a sentence to say what something was for.

const experienceAmong = (counters: unknown): unknown =>
  objectsIn(counters).find(({ on, label }) => on === 'character' && /^(experience|xp)\b/i.test(String(label)))?.['id'];

const experienceOf = (rules?: Json): unknown =>
  objectsIn(rules?.['tracks'])[0]?.['counter'] ?? experienceAmong(rules?.['counters']);

export const withoutQuestion = ({ kills, ...words }: Json): Json => words;

/** Words that were the game's own stay so, or the next update would take them for the club's. */
const rebased = (basedOn: Json, words: unknown): Json =>
  within(basedOn, 'hashes', (hashes) =>
    isObject(words) && hashes['words'] === valueHash(words)
      ? { ...hashes, words: valueHash(withoutQuestion(words)) }
      : hashes,
  );

function withEditsUpgraded(holder: Json): Json {
  const edits = holder['ruleEdits'];
  if (!Array.isArray(edits) || !edits.every(isObject)) return holder;
  const words = edits.find(({ section }) => section === 'words')?.['now'];
  const ruleEdits = edits.map((edit) => {
    if (edit['section'] === 'words') return within(edit, 'now', withoutQuestion);
    return edit['section'] === 'basedOn' ? within(edit, 'now', (basedOn) => rebased(basedOn, words)) : edit;
  });
  return { ...holder, ruleEdits };
}

function withExperienceNamed(holder: Json): Json {
  const edits = holder['ruleEdits'];
  if (!Array.isArray(edits) || !edits.every(isObject)) return holder;
  const ruleEdits = edits.flatMap((edit): Json[] => {
    const now = edit['section'] === 'counters' && experienceAmong(edit['now']);
    return now ? [edit, { section: 'experience', now }] : [edit];
  });
  return { ...holder, ruleEdits };
}

/** The built-in games all asked for kills in these words. A club's own rules named their question in `words`. */
const killQuestions = (rules: unknown): unknown[] => [
  'Enemies put out',
  ...objectsIn(objectsIn(rules)[0]?.['words']).flatMap(({ kills }) => kills ?? []),
];

function withLinesRead(part: Json, questions: unknown[]): Json {
  const texts = objectsIn(part['lines']).map(({ text }) => String(text));
  const counts = texts.map((text) => /^(.*): (\d\d?)$/.exec(text) ?? []);
  const kills = Number(counts.find(([, question]) => questions.includes(question))?.[2]);
  if (kills) return { ...part, kills };
  if (part['who'] || part['title'] || !/ on (a phone|the laptop)$/.test(texts[0] ?? '')) return part;
  return { ...part, typists: texts[0]?.startsWith('Before it was corrected: ') ? 'former' : 'present' };
}

export const purposes: Upgrade = {
  rules(rules) {
    const experience = experienceOf(rules);
    const based = within(rules, 'basedOn', (basedOn) => rebased(basedOn, rules['words']));
    return { ...(experience !== undefined && { experience }), ...within(based, 'words', withoutQuestion) };
  },
  change: withEditsUpgraded,
  deed: withEditsUpgraded,
  entry(entry, firstRules) {
    const read = (part: Json): Json => withLinesRead(part, killQuestions(firstRules));
    const hasExperience = experienceOf(objectsIn(firstRules)[0]) !== undefined;
    const named = hasExperience
      ? entry
      : upgradedEntry(entry, { change: withExperienceNamed, deed: withExperienceNamed });
    return within(named, 'content', (content) => within(content, 'parts', read));
  },
};
