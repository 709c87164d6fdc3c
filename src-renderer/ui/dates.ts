import { dayText, localDay } from '../../shared/base/words.ts';

export { dayText };

export const today = (): string => localDay(new Date());

export function timeText(iso: string): string {
  return `${dayText(iso)}, ${new Date(iso).toTimeString().slice(0, 5)}`;
}
