import { BRIDGE_NAME } from '../../shared/base/transport.ts';
import { ELEMENTS, unpacked } from '../../shared/slips/page.ts';
import { HomeLink } from './home-link.ts';
import { Home } from './home.svelte.ts';

export const home = new Home(unpacked(document.getElementById(ELEMENTS.campaign)?.textContent ?? ''));

Object.assign(document.documentElement.dataset, { phone: '', home: '' });
window[BRIDGE_NAME] = new HomeLink(home);
