import type { Report } from '../model.ts';
import { bbcodeOf } from './bbcode.ts';
import { csvOf } from './csv.ts';
import { htmlOf } from './html.ts';
import { markdownOf } from './markdown.ts';
import { pocketOf } from './pocket.ts';

interface Writer {
  write(report: Report): string;
  ending: string;
  type: string;
}

export const FORMATS = {
  html: { write: htmlOf, ending: 'html', type: 'text/html' },
  pocket: { write: pocketOf, ending: 'html', type: 'text/html' },
  bbcode: { write: bbcodeOf, ending: 'txt', type: 'text/plain' },
  markdown: { write: markdownOf, ending: 'md', type: 'text/markdown' },
  csv: { write: csvOf, ending: 'csv', type: 'text/csv' },
} satisfies Record<string, Writer>;

export type Format = keyof typeof FORMATS;
