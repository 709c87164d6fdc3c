import type { Component } from 'svelte';
import { refuse } from '../../shared/base/refusal.ts';
import { link } from './to-laptop.ts';

export type LaterScreen = () => Promise<Component>;

/** Some browsers never ask again for a script that has failed, so it is asked for only when the laptop has just answered. */
function later(fetch: () => Promise<{ default: Component }>): LaterScreen {
  const attempt = async (): Promise<Component> => {
    await link.post('/welcome');
    return (await fetch()).default;
  };
  let fetching: Promise<Component> | undefined;
  return () =>
    (fetching ??= attempt()
      .catch(attempt)
      .catch(() => refuse('The Wi-Fi went while this page was on its way. What you have typed is kept.')));
}

/** A phone joins with its first page, its roster and its side of a battle. These come when they are wanted. */
export const clubView = later(() => import('./ClubView.svelte'));
export const forceScreen = later(() => import('../screens/force-page/ForceScreen.svelte'));
export const deedDialog = later(() => import('../parts/deeds/DeedDialog.svelte'));

/** For a page that leads to hiring, an aftermath or a to-do, in case the Wi-Fi has gone by then. */
export const fetchAhead = (): void => void Promise.allSettled([forceScreen(), deedDialog()]);
