import { dayText } from '../../shared/base/words.ts';

export { dayText };

/** In the laptop's own time zone, as a date field holds it. */
export function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export function timeText(iso: string): string {
  return `${dayText(iso)}, ${new Date(iso).toTimeString().slice(0, 5)}`;
}
