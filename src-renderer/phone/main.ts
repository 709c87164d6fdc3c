// The phone's own fonts stand in for the laptop's, which saves a sixth of the download.
import '../styles/all.ts';
import './phone.css';
import { mount } from 'svelte';
import { isRecentBrowser, supplyPopovers } from './browser.ts';
import PhoneApp from './PhoneApp.svelte';

if (isRecentBrowser) {
  supplyPopovers();
  document.getElementById('too-old')?.remove();
  mount(PhoneApp, { target: document.body });
}
