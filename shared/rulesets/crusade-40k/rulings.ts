import { rulings } from '../phrases.ts';

// prettier-ignore
export const RULINGS = rulings(
  ['K1', 'Agendas, victor bonuses and codex rules', 'They are typed: other XP for a unit, other RP for a force, an honour or a scar with its Crusade points, a requisition with its price, and a further Marked for Greatness with its reason.'],
  ['K2', 'Tests or XP first?', 'Tests. So an honour from this battle cannot pay for a Devastating Blow, a new Disgraced or Mark of Shame bars Marked for Greatness, and a removed unit gains nothing. An honour that is still owed is named when the unit next fights.'],
  ['K3', 'Modifiers to the test', 'A total of 1 or less fails, so a Battle-weary unit fails on 1 or 2. Only its own scars count. Other rules can add a modifier or a re-roll.'],
  ['K4', 'Roll or choose?', 'Either, for scars, traits and modifications, and the record says which. A setting makes everyone roll.'],
  ['K5', 'Tables of three', '1–2, 3–4 and 5–6. Our sources do not give the faces.'],
  ['K6', 'Ranks and lost honours', 'Two ranks at once give two honours. A lost honour is not owed again, and XP and rank never fall. A lost relic takes its own Crusade points with it, and the force may take it again.'],
  ['K7', 'Passing 30 XP', 'The surplus is held until the force’s next battle, and Legendary Veterans restores it until then. It can be bought later too, without the surplus.'],
  ['K8', 'Renowned Heroes', 'For CHARACTER units only. A new force’s first can take it until the first battle; a setting lets any do so on joining. An Enhancement is not an honour, so it fills no place and no Devastating Blow takes it.'],
  ['K9', '“Before” and “after” a battle', 'Both mean between battles. The battle’s RP comes before any spending, so a force at 10 loses it.'],
  ['K10', 'Published points change', 'Edit the unit, for no RP. A force that is then over its limit is told so, and can add nothing.'],
  ['K11', 'Several opponents, or an outsider', 'Compare with the highest enemy army. Allies add up their Crusade points. An outsider’s are typed.'],
  ['K12', 'No table of traits fits', 'The unit takes a modification, or a typed honour. A table with nothing left is not offered.'],
  ['K13', 'Who fought?', 'Reserves that never arrived fought and were destroyed. Nachmund’s unused wave did not fight. EPIC HERO, FORTIFICATION and SWARM units keep their tallies.'],
  ['K14', 'Army limits', 'They are named and can be overridden, and the points limit is typed. The app does not check that an army is of one faction, or which of Nachmund’s blessings are the Attacker’s.'],
);
