import { refuse } from '../../shared/base/refusal.ts';
import { isPrompt } from '../../shared/play/run.ts';
import { oddsOf, type Odds } from '../../shared/rules/odds.ts';
import { casualtyOf, type CasualtyOptions } from './casualty.ts';

function asJson(rows: Odds[]): string {
  const results = rows.map(({ range, row, chance }) => ({ range, result: row.title, chance }));
  return JSON.stringify(results, null, 2);
}

function asText(rows: Odds[]): string {
  const width = Math.max(...rows.map(({ row }) => row.title.length));
  const line = ({ range, row, chance, share }: Odds): string =>
    `${range.padEnd(7)}${row.title.padEnd(width)}  ${chance.padStart(6)}  ${(share * 100).toFixed(1).padStart(5)}%`;
  return rows.map(line).join('\n');
}

export async function odds(rules: string, options: CasualtyOptions): Promise<string> {
  const play = await casualtyOf(rules, options);
  const prompts = play({}).sections.flatMap(({ shown }) => shown.filter(isPrompt));
  const [layout] = prompts.flatMap((prompt) => (prompt.kind === 'dice' && prompt.layout) || []);
  const rows = oddsOf(layout ?? refuse('A casualty of that role does not start by rolling on a table.'));
  return options.json ? asJson(rows) : asText(rows);
}
