import type { Component } from 'svelte';
import Home from '../screens/home/Home.svelte';
import Overview from '../screens/overview/Overview.svelte';
import Roster from '../screens/roster/Roster.svelte';
import { afterPaint } from '../ui/pacing.svelte.ts';
import { organiserForm } from '../parts/deeds/organiser-form.ts';
import { Lazy } from '../ui/lazy.svelte.ts';

interface Screen {
  readonly component: Component | undefined;
}

/** By the first part of the address. Only the screens that the app can start on are in the first download. */
export const CLUB_SCREENS: Record<string, Screen> = {
  '': { component: Home },
  new: new Lazy(() => import('../screens/home/NewCampaign.svelte')),
  roll: new Lazy(() => import('../screens/home/QuickRoll.svelte')),
};

const forceScreen = new Lazy(() => import('../screens/force-page/ForceScreen.svelte'));

/** By the part after `#/c/<campaign>`. A screen reads the rest of the address itself. */
export const CAMPAIGN_SCREENS = {
  '': { component: Overview },
  force: { component: Roster },
  character: new Lazy(() => import('../screens/character/Character.svelte')),
  battle: new Lazy(() => import('../screens/battle/BattleScreen.svelte')),
  muster: forceScreen,
  aftermath: forceScreen,
  tonight: new Lazy(() => import('../screens/tonight/Tonight.svelte')),
  phones: new Lazy(() => import('../screens/admitting/Phones.svelte')),
  slips: new Lazy(() => import('../screens/inbox/Inbox.svelte')),
  wall: new Lazy(() => import('../screens/wall/Wall.svelte')),
  scores: new Lazy(() => import('../screens/scores/Scores.svelte')),
  places: new Lazy(() => import('../screens/places/Places.svelte')),
  chronicle: new Lazy(() => import('../screens/chronicle/Chronicle.svelte')),
  rules: new Lazy(() => import('../screens/rules/Rules.svelte')),
  editor: new Lazy(() => import('../screens/editor/Editor.svelte')),
  import: new Lazy(() => import('../screens/import/Import.svelte')),
  campaign: new Lazy(() => import('../screens/campaign/CampaignScreen.svelte')),
  share: new Lazy(() => import('../screens/share/Share.svelte')),
  backups: new Lazy(() => import('../screens/backups/Backups.svelte')),
  'hand-over': new Lazy(() => import('../screens/backups/HandOver.svelte')),
} satisfies Record<string, Screen>;

/** With every form, since a dialog puts the focus in its first field as it opens. */
export const deedDialog = new Lazy(async () => {
  const [dialog] = await Promise.all([import('../parts/deeds/DeedDialog.svelte'), organiserForm.load()]);
  return dialog;
});

/** Fetches what an evening uses, while the first screen is being read. A failure waits until the screen is wanted. */
export async function warmUp(): Promise<void> {
  const { battle, character, chronicle, rules } = CAMPAIGN_SCREENS;
  await afterPaint();
  for (const screen of [battle, deedDialog, forceScreen, character, chronicle, rules])
    await screen.load().catch(() => undefined);
}

export function screenAt(screens: Record<string, Screen>, name = ''): Component | undefined {
  return screens[Object.hasOwn(screens, name) ? name : '']?.component;
}
