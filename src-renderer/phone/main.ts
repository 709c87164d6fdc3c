// The phone's own fonts stand in for the laptop's, which saves a sixth of the download.
import '../styles/all.ts';
import './phone.css';
import { mount } from 'svelte';
import PhoneApp from './PhoneApp.svelte';

// Safari has popovers only from iOS 17.
if (!('popover' in HTMLElement.prototype)) void import('@oddbird/popover-polyfill');

// This came with iOS 16.4 and Chrome 111. An older browser may get this far, and would then fail in the middle of a battle.
if ('isWellFormed' in String.prototype) {
  document.getElementById('too-old')?.remove();
  mount(PhoneApp, { target: document.body });
}
