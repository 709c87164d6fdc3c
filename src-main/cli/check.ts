import { basename } from 'node:path';
import { readJsonObject } from '../../shared/base/json.ts';
import { attempt, refuse } from '../../shared/base/refusal.ts';
import { counted } from '../../shared/base/words.ts';
import { openHistory } from '../../shared/journal/history.ts';
import { reviewOf } from '../../shared/journal/review.ts';
import { readRulesFile } from '../../shared/journal/rules-file.ts';
import { checkCampaign } from '../storage/campaign-format.ts';
import { readBytes } from '../storage/read-bytes.ts';
import { summarise } from '../storage/summary.ts';

function verdictOn(bytes: Buffer): string {
  const data = readJsonObject(bytes, 'campaign file');
  if ('tables' in data && !('journal' in data)) {
    const { name, tables } = readRulesFile(bytes);
    return `A sound rule set: ${name}, with ${counted(tables.length, 'table')}.`;
  }
  const file = checkCampaign(data);
  const history = openHistory(file, file.journal);
  const { name, game, forces, battles, last } = summarise(file, history.folds[0].state);
  const review = reviewOf(history).map(({ title }) => `To review: ${title}`);
  return [
    `A sound campaign: ${name} (${game}), with ${counted(forces, 'force')} and ${counted(battles, 'battle')}.`,
    ...(last ? [`Last entry: ${last.title}`] : []),
    ...review,
  ].join('\n');
}

/** The verdict that the app would give on a campaign or rules file. It writes nothing. */
export async function check(path: string): Promise<string> {
  const bytes = await readBytes(path, 'campaign');
  const { value, problem } = attempt(() => verdictOn(bytes));
  return value ?? refuse(`${basename(path)}: ${problem}`);
}
