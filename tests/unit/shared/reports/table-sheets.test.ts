import { describe, expect, test } from 'vitest';
import { battle, deed, force, recruit } from '../../../../scripts/play/moves.ts';
import { bbcodeOf } from '../../../../shared/reports/writers/bbcode.ts';
import { csvOf } from '../../../../shared/reports/writers/csv.ts';
import { example, founded, idOf, readBBCode } from './readers.ts';

/** As a post, where boxes are signs: ☐ to tick and ⬚ for a die. */
const posted = async ({ report }, request) => readBBCode(bbcodeOf(await report(request))).text;
const between = (text, from, to) => text.slice(text.indexOf(from), text.indexOf(to, text.indexOf(from)));

describe('the force sheet', () => {
  test('asks the modifiers in the Battle page’s order, for the Toughness in this game, and then the dice', async () => {
    const text = await posted(await example('crusade-of-vengeance'), { kind: 'force' });
    expect(between(text, 'Grubnash', 'Fizgit.')).toMatch(
      /T 6▲.*Casualties.*Grubnash[^.]*\. How did they fall\? ☐ In the ordinary way ☐ In a challenge \(−1\).*☐ S12 or more \(−2\) ☐ S5 or less \(\+1\) Character Death Table: ⬚⬚ /,
    );
  });

  test('follows the club’s dice, and is still drawn when the campaign is finished', async () => {
    const campaign = await founded('crusade-of-vengeance', { dice: 'D12' });
    await campaign.seat.play(force('Reds', 'Ann'), recruit('Reds', 'Ajax', { stats: '5 4 4 4 3 4 3 9 3+' }));
    await campaign.seat.play(deed({ kind: 'campaign', finished: true }));
    expect(await posted(campaign, { kind: 'force' })).toContain('Character Death Table: ⬚ ');
  });

  test('gives a Primarch two dice and a hero one', async () => {
    const text = await posted(await example('heroes-and-villains'), { kind: 'force' });
    expect(between(text, 'Zaruk Neth.', 'then')).toContain('☐ Instant Death (+1) ☐ Destroyer (+1) Injury: ⬚ ');
    expect(between(text, 'Lorgar.', 'then')).toContain('Injury: ⬚⬚ ');
  });

  test('has pre-battle rolls, reminders, one strip for casualties, and the roll that follows each answer', async () => {
    const text = await posted(await example('mousillon'), { kind: 'force' });
    expect(text).toMatch(/Limping Remy.*?Before play\. Old Battle Wound: ⬚ /);
    expect(text).toContain('Horrible Scars: Causes fear.');
    expect(text).toMatch(/Out of Action: (…+⬚ then …+ ){4}/);
    expect(text).not.toContain('Further rolls');
    expect(text).toMatch(
      /Collapsed from the plague ?→ Plague Effects: ⬚⬚ ☐ Felled by an enemy ?→ Serious Injuries: ⬚⬚/,
    );
  });

  test('of one force gives a captive no boxes, and briefs their rescue', async () => {
    const campaign = await example('crusade-of-vengeance');
    const text = await posted(campaign, { kind: 'force', force: idOf(campaign.seat, 'The Ashen Vigil') });
    expect(between(text, 'Ishmael Korr', 'Casualties')).toMatch(
      /^[^☐]*Out: Held by The Hollow Choir[^☐]*fortified facility[^☐]*$/,
    );
    expect(text.slice(text.indexOf('Casualties'))).not.toContain('Ishmael Korr');
    expect(text).not.toContain('Grubnash');
  });
});

describe('the battle report', () => {
  test('tells the latest battle, or any other by its slot', async () => {
    const { club, seat, read } = await example('heroes-and-villains');
    expect(await read({ kind: 'battle' })).toContain('Scenario: Onslaught');
    const { entries } = await club.call('chronicle', { campaign: seat.campaign, search: 'Shatter', skip: 0, take: 1 });
    const text = await read({ kind: 'battle', battle: entries[0].slot });
    expect(text).toContain('Sub-era 1 · 6 Oct 2026');
    expect(text).toContain('Malakai met Tiberos on the arcology steps.');
    expect(text).toContain('The Ninth Chapter beat The Host of the Ninth Psalm.');
    expect(text).toContain('The Ninth Chapter Hannah · Loyalists Won');
    expect(text).toContain('Line-up: Lucan Tiberos ');
    expect(text).toMatch(/The Host of the Ninth Psalm Esh Malakai (became a Fatality|is gone \(Fatality\))\./);
    expect(text).toContain('Marcus was left with a mission (Lost relic: Conversion Dissonator).');
    const roll = 'Esh Malakai: Injury: 4, +1 (In a Challenge), +1 (Instant Death) = 6, Fatality';
    expect(text).not.toContain(roll);
    expect(await read({ kind: 'battle', battle: entries[0].slot, with: ['rolls'] })).toContain(roll);
  });

  test('names an opponent from outside, and is refused before the first battle or as a spreadsheet', async () => {
    const { seat, report, read } = await founded('crusade-of-vengeance');
    await seat.play(force('Reds', 'Ann'));
    await expect(report({ kind: 'battle' })).rejects.toThrow('There is no battle to report yet.');
    await seat.play(battle({ win: ['Visitors'], loss: ['Reds'] }));
    expect(await read({ kind: 'battle' })).toContain('Visitors beat Reds. Visitors Won Reds Ann Lost');
    await expect(report({ kind: 'battle' }).then(csvOf)).rejects.toThrow('lists characters');
  });
});

describe('the rules reference', () => {
  test.each([
    ['2D6', '1/36'],
    ['D12', '1/6'],
  ])('on %s gives Death a chance of %s', async (dice, chance) => {
    const text = await (await founded('crusade-of-vengeance', { dice })).read({ kind: 'rules' });
    expect(text).toContain(`Character Death Table ${dice}`);
    expect(text).toContain(`Death The character is dead. ${chance}`);
  });

  test('says what a row applies beside its wording, unless the two are the same', async () => {
    const text = await (await founded('mordheim')).read({ kind: 'rules' });
    expect(text).toContain('Causes fear. 1/36 Applied: Gains Horrible Scars.');
    expect(text).toContain('Leg Wound −1 M for good. 1/36 23');
  });

  test('has a Primarch’s odds beside a hero’s, and the book rows that the club has typed', async () => {
    const { seat, read } = await example('heroes-and-villains');
    await seat.play(deed({ kind: 'book', table: 'characteristic', total: 3 }, 'Sinew', 'S', 7));
    const text = await read({ kind: 'rules' });
    expect(text).toMatch(/6\+ · Fatality [^/]* 1\/6 1\/36/);
    expect(text).toContain('3 · Sinew +1 S, to a limit of 7 1/6');
  });
});
