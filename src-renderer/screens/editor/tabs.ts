import type { Component } from 'svelte';
import { sectionLabel } from '../../../shared/editing/labels.ts';
import type { Section } from '../../../shared/editing/sections.ts';
import { ruleSet } from '../../../shared/rules/schema.ts';
import ListsPage from './lists/ListsPage.svelte';
import { isListsPage } from './lists/tabs.ts';
import About from './pages/About.svelte';
import Boons from './pages/Boons.svelte';
import Buttons from './pages/Buttons.svelte';
import Catalogues from './pages/Catalogues.svelte';
import Counters from './pages/Counters.svelte';
import Expressions from './pages/Expressions.svelte';
import HouseRules from './pages/HouseRules.svelte';
import Json from './pages/Json.svelte';
import Marks from './pages/Marks.svelte';
import Moments from './pages/Moments.svelte';
import Roles from './pages/Roles.svelte';
import Settings from './pages/Settings.svelte';
import Stats from './stats/Stats.svelte';
import Tables from './tables/Tables.svelte';

/** A page that edits one section of the rules has that section's name. Without a component, its forms are derived. */
export interface Page {
  name: string;
  label: string;
  component?: Component;
}

export interface Tab {
  label: string;
  pages: [Page, ...Page[]];
}

const page = (name: string, component?: Component, label = sectionLabel(name)): Page => ({ name, label, component });
const tab = (only: Page): Tab => ({ label: only.label, pages: [only] });

const OWN = [
  page('house', HouseRules, 'House rules'),
  page('tables', Tables),
  page('procedures', Moments, 'Battles'),
  page('actions', Buttons),
  page('matters'),
  page('stats', Stats),
  page('roles', Roles),
  page('marks', Marks),
  page('counters', Counters),
  page('lists', ListsPage),
  page('boons', Boons),
];

const ADVANCED: Tab['pages'] = [
  page('expressions', Expressions),
  page('catalogues', Catalogues),
  page('settings', Settings),
  page('json', Json, 'JSON'),
];

const ABOUT: string[] = ['name', 'period', 'text', 'credits'] satisfies Section[];
const ELSEWHERE = [
  ...ABOUT,
  '$schema',
  'format',
  'id',
  'basedOn',
  'experience',
  ...[...OWN, ...ADVANCED].map(({ name }) => name),
];
const FIRST = ['markets', 'limits', 'ceilings', 'scenarios', 'tracks', 'fields'];

/** A section that is added to the schema appears here by itself. */
const rest = [...new Set([...FIRST, ...Object.keys(ruleSet.shape)])].filter(
  (name) => !ELSEWHERE.includes(name) && !isListsPage(name),
);

export const TABS: Tab[] = [
  ...OWN.map(tab),
  { label: 'More rules', pages: rest.map((name) => page(name)) as Tab['pages'] },
  tab(page('about', About, 'Name and file')),
  { label: 'Advanced', pages: ADVANCED },
];

/** The name of the page that edits a section. */
export const pageFor = (section: string): string => (ABOUT.includes(section) ? 'about' : section);

/** The page that an address asks for, and its tab. */
export function pageCalled(asked: string): { tab: Tab; page: Page } {
  const all = TABS.flatMap((tab) => tab.pages.map((page) => ({ tab, page })));
  const called = (name: string): { tab: Tab; page: Page } | undefined => all.find(({ page }) => page.name === name);
  return (called(isListsPage(asked) ? 'lists' : asked) ?? called('tables')) as { tab: Tab; page: Page };
}
