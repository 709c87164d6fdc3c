import { sum } from 'd3-array';
import type { Block, Report } from '../../../shared/reports/model.ts';

/** About twenty pages. Laying out a hundred would hold up every change of option. */
const MOST_ROWS = 500;
/** What is shown of a report that has more. */
const OPENING_ROWS = 120;
const ROWS_TO_A_CARD = 3;

function rowsIn(block: Block): number {
  if (block.kind === 'charted') return rowsIn(block.table);
  if (block.kind === 'cards') return block.cards.length * ROWS_TO_A_CARD;
  if (block.kind === 'table') return block.rows.length;
  return block.kind === 'list' ? block.items.length : 1;
}

/** The start of a long report, or the same report if it is short. */
export function previewOf(report: Report): Report {
  if (sum(report.blocks, rowsIn) <= MOST_ROWS) return report;
  let rows = 0;
  const last = report.blocks.findIndex((block) => (rows += rowsIn(block)) > OPENING_ROWS);
  const cards = OPENING_ROWS / ROWS_TO_A_CARD + 1;
  const blocks = report.blocks
    .slice(0, last + 1)
    .map((block) => (block.kind === 'cards' ? { ...block, cards: block.cards.slice(0, cards) } : block));
  return { ...report, blocks };
}
