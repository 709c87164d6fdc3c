import { rulesText } from '../../shared/editing/sections.ts';
import { portableRules } from '../../shared/play/season.ts';
import { historyOf, readCampaign } from './campaign-file.ts';

/** A campaign's present rules, with its book rows and settings, as a rules file. */
export async function rules(path: string): Promise<string> {
  const { folds } = historyOf(await readCampaign(path));
  return rulesText(portableRules(folds[0].state.campaign));
}
