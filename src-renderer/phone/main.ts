// The phone's own fonts stand in for the laptop's, which saves a sixth of the download.
import '../styles/all.ts';
import './phone.css';
import { mount } from 'svelte';
import PhoneApp from './PhoneApp.svelte';

// Safari has popovers only from iOS 17.
if (!('popover' in HTMLElement.prototype)) void import('@oddbird/popover-polyfill');

mount(PhoneApp, { target: document.body });
