import { migratedEntry as fromFormat } from './migration/index.ts';

export { migratedCampaign } from './migration/index.ts';
export { draftWithRuleEdits as migratedDraft } from './migration/to-2.ts';
export const migratedEntry = (entry: unknown): unknown => fromFormat(entry, 1);
