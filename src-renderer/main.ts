import '@fontsource-variable/source-sans-3/wght.css';
import '@fontsource/alegreya/700.css';
import './styles/theme.css';
import './styles/elements.css';
import './styles/layout.css';
import './styles/stats.css';
import './app/opening.ts';
import { mount } from 'svelte';
import App from './app/App.svelte';

mount(App, { target: document.body });
