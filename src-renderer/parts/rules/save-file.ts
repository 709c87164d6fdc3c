import { rulesText } from '../../../shared/editing/sections.ts';
import type { Campaign } from '../../../shared/model/state.ts';
import { portableRules } from '../../../shared/play/season.ts';
import { download } from '../../ui/download.ts';

export function saveRulesFile(campaign: Campaign): void {
  download(
    `${campaign.rules.name.trim() || 'House rules'}.rules.json`,
    rulesText(portableRules(campaign)),
    'application/json',
  );
}
