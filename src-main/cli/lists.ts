import { printedLists } from '../../shared/reports/lists.ts';
import { rulesNamed } from './casualty.ts';

export async function lists(rules: string): Promise<string> {
  return JSON.stringify(printedLists(await rulesNamed(rules)), null, 2);
}
