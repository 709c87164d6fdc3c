/** What army builders call the things in a list that are not equipment, and the headings over those that are. */
export const GEAR_HEADING =
  /\b(wargear|equipment|options?|weapons|upgrades|mounts|loadout|traits|trading post|enhancements?|items)(?: \([^()]*\))?$|^(?:\w+ ){0,2}(?:weapon|upgrade|trait|armou?r)$/i;
export const SKILL_HEADING = /\b(skill?s|spells|magic|prayers|rituals)\b(?! items| weapons)/i;
export const HISTORY_HEADING =
  /\b(injuries|advance(ment)?s|characteristic (in|de)creases|battle (scars|honours|tallies)|mutations)\b/i;
export const EXPERIENCE = /^(experience|exp|xp)( points)?$/i;
export const STAT_CHANGE = /^([+−–-]) ?(\d) ?(\p{L}[\p{L} ]{0,20})$/u;
export const TITLE = /^(leader|warlord|general|spell ?caster|prayer user)$/i;
export const PROMOTED = /^promoted$/i;
export const STASH = /^(\w+ )?(stash|arsenal|treasury|stores|vault|inventory)$/i;
/** Entries that only make an army builder show or hide something. */
export const DUMMY = /^dummy ?entry$/i;
export const PLACEHOLDER = /^(dummy ?entry|none)$/i;
export const FREE = /^Free (?=\p{Lu})/u;
export const ONE_TO_A_SQUAD = /banner|standard$|vexill|icon\b|instrument|musician|champion|vox|bearer|scanner/i;
