import { isDesktop } from './host.ts';
import { keepPreference, preferred } from './preferences.ts';

const { dataset } = document.documentElement;

// The app follows the system until someone chooses. The browser host sends its page with the choice already made.
const chosen = isDesktop && preferred('theme', ['light', 'dark']);
if (chosen) dataset['theme'] = chosen;

export function switchTheme(): void {
  const system = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
  const next = (dataset['theme'] ?? system) === 'dark' ? 'light' : 'dark';
  dataset['theme'] = next;
  keepPreference('theme', next);
}
