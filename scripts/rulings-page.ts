import { format, resolveConfig } from 'prettier';
import { series } from '../shared/base/words.ts';
import type { RuleSet, Setting } from '../shared/model/rule-set.ts';
import { builtIn } from '../shared/rulesets/index.ts';

export const RULINGS_PAGE = 'docs/rulings.md';

type Ruling = NonNullable<RuleSet['rulings']>[number];

const INTRODUCTION = `# Rulings and settings

Where a game's source is silent or unclear, Muster Roll makes a ruling. These are our readings, not the books' words.
A setting is a ruling that a club can change, and its first option is the default. On the command line, choose one with
\`--set SETTING=VALUE\`.

\`npm run rulings\` writes this page from \`shared/rulesets/\`, so edit the text there.`;

function table(headings: string[], rows: string[][]): string {
  return [headings, headings.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

function settingText({ id, label, text = '', options }: Setting): string {
  const rows = options.map((option) => [`\`${id}=${option.value}\``, option.label, option.text]);
  return `**${label}.** ${text}\n\n${table(['Setting', 'Option', 'Consequence'], rows)}`;
}

const holders = (ruling: Ruling): RuleSet[] => builtIn.filter(({ rulings }) => rulings?.includes(ruling));

/** Each ruling stands once, under all the games that share it. */
function rulingSections(): string[] {
  const sections = new Map<string, Ruling[]>();
  const rulings = [...new Set(builtIn.flatMap(({ rulings = [] }) => rulings))];
  for (const ruling of rulings.toSorted((a, b) => holders(b).length - holders(a).length)) {
    const games = holders(ruling);
    const title = games.length === builtIn.length ? 'every game' : series(games.map(({ name }) => name));
    sections.set(title, [...(sections.get(title) ?? []), ruling]);
  }
  return [...sections].map(([title, rulings]) => {
    const rows = rulings.map(({ id, question, ruling }) => [id, question, ruling]);
    return `## Rulings for ${title}\n\n${table(['#', 'Question', 'Ruling'], rows)}`;
  });
}

function gameSection({ id, name, text, credits, catalogues = [], settings = [] }: RuleSet): string {
  const lists = catalogues.flatMap(({ name, text }) => (text ? `- ${name}: ${text}` : []));
  return [`## ${name}`, `\`${id}\`. ${text}`, credits, lists.join('\n'), ...settings.map(settingText)].join('\n\n');
}

export async function rulingsPage(): Promise<string> {
  const page = [INTRODUCTION, ...builtIn.map(gameSection), ...rulingSections()].join('\n\n');
  return format(page, { ...(await resolveConfig(RULINGS_PAGE)), filepath: RULINGS_PAGE });
}
