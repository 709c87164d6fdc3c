import { BLACK, blended, readableOn } from '../../../shared/base/contrast.ts';
import { lookOf, type Flavour } from '../../../shared/model/flavour.ts';

/** The faintest text on the side bar, with room for the highlight behind a link. */
const FAINT_ON_SPINE = '#b9aa92';
const SPINE_CONTRAST = 6.5;

/** Dresses the window in a game's look, and gives the way to undress it. */
export function wearLook(rules: Flavour): (() => void) | undefined {
  if (!rules.look) return undefined;
  const { colour, trim, lettering } = lookOf(rules);
  const { style, dataset } = document.documentElement;
  const spine = readableOn(FAINT_ON_SPINE, colour, SPINE_CONTRAST);
  // The style sheet chooses between the two, as the build rewrites that choice for older phones.
  style.setProperty('--spine-by-day', spine);
  style.setProperty('--spine-by-night', blended(spine, BLACK, 0.45));
  style.setProperty('--trim', trim);
  dataset['lettering'] = lettering;
  return () => {
    for (const name of ['--spine-by-day', '--spine-by-night', '--trim']) style.removeProperty(name);
    delete dataset['lettering'];
  };
}
