import type { BackupStatus } from '../../../shared/journal/copies.ts';
import { timeText } from '../../ui/dates.ts';

/** A download stays on the laptop until someone moves it, and the app cannot see that. */
export function lastCopyText({ leftLaptop = '', downloaded = '' }: BackupStatus): string {
  if (downloaded > leftLaptop) return `A copy was downloaded on ${timeText(downloaded)}. Move it off this laptop.`;
  return leftLaptop ? `A copy last left this laptop on ${timeText(leftLaptop)}.` : 'No copy has left this laptop yet.';
}
