import { counted } from '../../shared/base/words.ts';
import { openHistory } from '../../shared/journal/history.ts';
import { reviewOf } from '../../shared/journal/review.ts';
import { readRulesFile } from '../../shared/journal/rules-file.ts';
import type { RuleSet } from '../../shared/model/rule-set.ts';
import { inspectRules, problemText, requireSound } from '../../shared/rules/checker.ts';
import { namelessIn } from '../../shared/rules/nameless.ts';
import { decode, readCampaignJson } from '../storage/campaign-format.ts';
import { JOURNAL_OPENS } from '../storage/entry-lines.ts';
import { readBytes } from '../storage/read-bytes.ts';
import { summarise } from '../storage/summary.ts';
import { namingFile } from './campaign-file.ts';

const warningsOn = (rules: RuleSet): string[] =>
  [...namelessIn(rules), ...inspectRules(rules).warnings].map((warning) => `Warning: ${problemText(warning)}`);

/** A campaign can be large, and is not parsed here if its layout gives it away. */
function isRulesFile(bytes: Buffer): boolean {
  if (bytes.includes(JOURNAL_OPENS)) return false;
  const data = readCampaignJson(bytes);
  return 'tables' in data && !('journal' in data);
}

function verdictOn(bytes: Buffer): string[] {
  if (isRulesFile(bytes)) {
    const rules = readRulesFile(bytes);
    return [`A sound rule set: ${rules.name}, with ${counted(rules.tables.length, 'table')}.`, ...warningsOn(rules)];
  }
  const { file } = decode(bytes);
  const history = openHistory(file, file.journal);
  const { state } = history.folds[0];
  if (state.campaign.rules !== file.rules) requireSound(state.campaign.rules, 'Its rules are damaged. ');
  const { name, game, forces, battles, last } = summarise(file, state);
  return [
    `A sound campaign: ${name} (${game}), with ${counted(forces, 'force')} and ${counted(battles, 'battle')}.`,
    ...(last ? [`Last entry: ${last.title}`] : []),
    ...reviewOf(history).map(({ title }) => `To review: ${title}`),
    ...warningsOn(state.campaign.rules),
  ];
}

/** The verdict that the app would give on a campaign or rules file. It writes nothing. */
export async function check(path: string): Promise<string> {
  const bytes = await readBytes(path, 'campaign');
  return namingFile(path, () => verdictOn(bytes)).join('\n');
}
