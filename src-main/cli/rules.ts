import { rulesText } from '../../shared/editing/sections.ts';
import { openHistory } from '../../shared/journal/history.ts';
import { portableRules } from '../../shared/play/season.ts';
import { readCampaign } from './campaign-file.ts';

/** A campaign's present rules, with its book rows and settings, as a rules file. */
export async function rules(path: string): Promise<string> {
  const file = await readCampaign(path);
  return rulesText(portableRules(openHistory(file, file.journal).folds[0].state.campaign));
}
