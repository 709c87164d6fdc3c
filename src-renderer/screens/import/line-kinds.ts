import { capitalised } from '../../../shared/base/words.ts';
import type { LineKind } from '../../../shared/import/roster/account.ts';
import type { TableLine } from '../../../shared/import/table/account.ts';
import type { Corrections, TableLineKind } from '../../../shared/import/table/corrections.ts';
import { characterWord, forceWord } from '../../../shared/model/flavour.ts';
import type { RuleSet } from '../../../shared/model/rule-set.ts';

const IN_NO_RESULT = { heading: 'Heading', aside: 'Leave out', unread: 'Not understood' };

export const rosterKinds = (rules: RuleSet): Record<LineKind, string> => ({
  force: capitalised(forceWord(rules)),
  character: capitalised(characterWord(rules)),
  kit: 'Equipment',
  mark: 'Injury or skill',
  figure: 'Figures',
  ...IN_NO_RESULT,
});

export const TABLE_KINDS: Record<TableLineKind, string> = { row: 'Row', more: 'More of a row', ...IN_NO_RESULT };

export const marked = (corrections: Corrections | undefined, lines: TableLine[], kind: TableLineKind): Corrections => ({
  ...corrections,
  ...Object.fromEntries(lines.map(({ text }) => [text, kind])),
});
