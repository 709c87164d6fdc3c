// First, since the other modules look for their host as they load.
import './hosting.ts';
import '../styles/all.ts';
import '../phone/phone.css';
import { mount } from 'svelte';
import type { PocketPage } from '../../shared/reports/writers/pocket.ts';
import { ELEMENTS } from '../../shared/slips/page.ts';
import { isRecentBrowser, supplyPopovers } from '../phone/browser.ts';
import HomeApp from './HomeApp.svelte';

/** Lifts the pocket edition off the page, to be shown inside the app, whose own styles take over. */
function liftPocket(): PocketPage {
  const [style, main] = [document.querySelector('head > style'), document.querySelector('main')];
  for (const element of [style, main, document.getElementById(ELEMENTS.advice)]) element?.remove();
  document.getElementById(ELEMENTS.style)?.removeAttribute('media');
  return { css: style?.textContent ?? '', body: main?.innerHTML ?? '' };
}

// An older browser is left with the pocket edition.
if (isRecentBrowser) {
  supplyPopovers();
  mount(HomeApp, { target: document.body, props: { pocket: liftPocket() } });
}
