// A face is fetched only when it is used, but declaring one later would lay out the whole page again.
import '@fontsource-variable/source-sans-3/wght.css';
import '@fontsource/alegreya/400.css';
import '@fontsource/alegreya/400-italic.css';
import '@fontsource/alegreya/700.css';
import '../styles/all.ts';
import './opening.ts';
import { mount } from 'svelte';
import App from './App.svelte';

mount(App, { target: document.body });
