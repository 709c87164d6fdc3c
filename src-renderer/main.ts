import '@fontsource-variable/source-sans-3/wght.css';
import '@fontsource/alegreya/700.css';
import './styles/all.ts';
import './app/opening.ts';
import { mount } from 'svelte';
import App from './app/App.svelte';

mount(App, { target: document.body });
