import type { Flavour, Words } from '../model/flavour.ts';

const WARBAND_WORDS: Words = {
  force: 'warband',
  casualty: 'taken out of action',
  fates: {
    dead: 'died',
    retired: 'retired',
    dismissed: 'was dismissed',
    left: 'left the warband',
    sold: 'was sold to slavers',
    promoted: 'was promoted',
  },
  departed: ['retired', 'dismissed', 'left', 'promoted'],
  units: { gold: 'gc' },
  killCounter: 'kills',
};

/** Burnt brick and old brass. */
export const MORDHEIM_FLAVOUR: Flavour = {
  words: WARBAND_WORDS,
  look: { colour: '#5a2c22', trim: '#b08a4a', lettering: 'book', shape: 'shield' },
};

/** Marsh water and tarnished gilt. */
export const MOUSILLON_FLAVOUR: Flavour = {
  words: WARBAND_WORDS,
  look: { colour: '#34503a', trim: '#a8a05c', lettering: 'book', shape: 'banner' },
};

/** Gunmetal and hazard amber. */
export const CRUSADE_FLAVOUR: Flavour = {
  words: {
    force: 'army',
    forces: 'armies',
    casualty: 'removed as a casualty',
    fates: { dead: 'died', writtenOff: 'was written off', retired: 'retired' },
    departed: ['retired'],
  },
  look: { colour: '#37444e', trim: '#c8922e', lettering: 'plain', shape: 'badge' },
};

/** Midnight blue and gold, lettered like a monument. */
export const HERESY_FLAVOUR: Flavour = {
  words: {
    casualty: 'removed as a casualty',
    fates: { fatality: 'became a Fatality', retired: 'retired' },
    departed: ['retired'],
  },
  look: { colour: '#25366b', trim: '#bf9b45', lettering: 'capitals', shape: 'pennant' },
};
