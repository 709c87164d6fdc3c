import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { battle, closePeriod, force, recruit } from '../../../../scripts/play/moves.ts';
import { readRoster } from '../../../../shared/import/roster/read.ts';
import { PALETTE } from '../../../../shared/model/colours.ts';
import { chartSvg } from '../../../../shared/reports/writers/chart.ts';
import { csvOf } from '../../../../shared/reports/writers/csv.ts';
import { FORMATS } from '../../../../shared/reports/writers/formats.ts';
import { sheet } from '../../../../src-main/cli/sheet.ts';
import { example, founded, idOf, readCsv } from './readers.ts';

const stats = '5 4 4 4 3 4 3 9 3+';

/** Ajax is Crippled, then heals as Brutus dies. Cato joins for the second phase. */
async function feud() {
  const campaign = await founded('crusade-of-vengeance');
  const { seat } = campaign;
  await seat.play(force('Reds', 'Ann'), recruit('Reds', 'Ajax', { stats }));
  await seat.play(force('Blues', 'Bob'), recruit('Blues', 'Brutus', { stats }));
  await seat.play(battle({ win: ['Reds'], loss: ['Blues'], fell: { Ajax: [12] } }));
  await seat.play(closePeriod('Winter'));
  await seat.play(recruit('Blues', 'Cato', { stats }));
  await seat.play(battle({ draw: ['Reds', 'Blues'], fell: { Brutus: [11] } }));
  return campaign;
}

describe('the status sheet', () => {
  test('shows standings, captives, lost relics, warzones and the fallen, in the rule set’s own words', async () => {
    const text = await (await example('heroes-and-villains')).read();
    expect(text).toContain('1. The Ninth Chapter Hannah 4 2 0 2 6');
    expect(text).toContain('Loyalists The Ninth Chapter, The Veridian Cohort 5 2 1 2 7');
    expect(text).toContain('Lorgar Primarch 7 6 6 5▽ 4▽ 6 4 10 2+/4++');
    expect(text).toContain('Out Recalled to the forge (misses the next game)');
    expect(text).toContain('Held by Taghmata Orrax · Mission: The Liberation of Castor Aurel');
    expect(text).toContain('Marcus · Lost relic: Conversion Dissonator');
    expect(text).toContain(
      'Calth Loyalists Loyalists 6, Traitors 3 in 3 battles Here: Lucan Tiberos, Zaruk Neth, Lorgar',
    );
    expect(text).toMatch(/The fallen Esh Malakai .* Fatality in .*, 6 Oct 2026/);
    expect(text).not.toMatch(/\bdead\b/i);
  });

  test.each([
    ['start:1', 'The start of Phase 1 · before the first battle', 'Ajax 5 4 4 4 3 4 3', false],
    ['battle:1', 'Phase 1 · after 1 battle', 'Ajax 4▽ 4 4 4 2▽ 4 2▽', false],
    ['end:1', 'The end of Phase 1 · after 1 battle', 'Ajax 4▽ 4 4 4 2▽ 4 2▽', false],
    ['start:2', 'The start of Winter · after 1 battle', 'Ajax 4▽ 4 4 4 2▽ 4 2▽', true],
    [undefined, 'Winter · after 2 battles', 'Ajax 5 4 4 4 3 4 3', true],
  ])('at %s shows the campaign as it stood then', async (at, when, ajax, hasCato) => {
    const text = await (await feud()).read({ at });
    expect(text).toContain(when);
    expect(text).toContain(ajax);
    expect(text.includes('Cato')).toBe(hasCato);
    expect(text.includes('The fallen')).toBe(at === undefined);
  });

  test('names the leader beside their name, and lets nothing run on from a list of gear or business', async () => {
    const { seat, read } = await example('mousillon');
    const text = await read();
    expect(text).toContain('Aubin de Marais Captain, Hero, Leader');
    expect(text).toContain('Big Fernand Warrior, Henchman 4');
    expect(text).toMatch(/Skill: [\w ]+, [\w ]+ · Gear: Dagger, Axe/);
    expect(text).toContain('Gains no experience');
    expect(text).not.toMatch(/Marks:|· Leader/);
    await seat.play(battle({ win: ['Clan Mirewhisker'], loss: ['Strangers'] }));
    expect(await read()).toMatch(/Wyrdstone shards: \d+ · To do: Exploration/);
  });

  test('tells what has changed since an earlier moment', async () => {
    const text = await (await feud()).read({ since: 'battle:1' });
    const changes = text.slice(text.indexOf('Since battle 1'), text.indexOf('The forces'));
    expect(changes).toContain('Reds and Blues drew');
    expect(changes).not.toContain('Reds won');
    expect(changes).toContain('Ajax WS 4 → 5; W 2 → 3; A 2 → 3 · No longer: Crippled');
    expect(changes).toContain('Brutus Dead Cato Joined');
  });

  test('says so when nothing has changed, or nobody has joined', async () => {
    expect(await (await feud()).read({ since: 'battle:2' })).toContain('Nothing has changed.');
    const { read } = await founded('mordheim');
    for (const kind of ['status', 'force', 'cards']) expect(await read({ kind })).toContain('Nobody has joined yet.');
  });

  test('refuses a moment that there is not, and changes since a later one', async () => {
    const { report } = await feud();
    await expect(report({ at: 'end:2' })).rejects.toThrow('no moment "end:2". Its latest is battle:2.');
    await expect(report({ at: 'battle:1', since: 'battle:2' })).rejects.toThrow('later than the sheet');
  });

  test('forgets a battle that is undone', async () => {
    const { club, seat, read } = await feud();
    await club.call('undo', { campaign: seat.campaign, version: seat.version });
    expect(await read()).toContain('Winter · after 1 battle');
    expect(await read()).not.toContain('The fallen');
  });
});

describe('the pictures', () => {
  test('follow each force’s points, from when it joined', async () => {
    const { club, seat } = await feud();
    await seat.play(force('Greens', 'Cy'));
    const lines = [
      { name: 'Reds', pen: 0, colour: PALETTE.Crimson, values: [0, 3, 4] },
      { name: 'Blues', pen: 1, colour: PALETTE.Azure, values: [0, 0, 1] },
      { name: 'Greens', pen: 2, colour: PALETTE.Forest, values: [null, null, 0] },
    ];
    expect(await club.call('trends', { campaign: seat.campaign })).toEqual([
      { title: 'Points', battles: [0, 1, 2], periods: [{ name: 'Winter', battles: 1 }], lines },
    ]);
  });

  test('keep each force’s colour and dash when the lead changes hands', async () => {
    const { club, seat } = await feud();
    const strokes = async () => {
      const [chart] = await club.call('trends', { campaign: seat.campaign });
      const drawn = chartSvg(chart, 600, 200).matchAll(
        /class="line".*?stroke="(.*?)".*?dasharray="(.*?)".*?>(\w+)<\/text>/g,
      );
      return [...drawn].map(([, colour, dash, name]) => [name, colour, dash]);
    };
    const [reds, blues] = await strokes();
    for (let game = 0; game < 2; game++) await seat.play(battle({ win: ['Blues'], loss: ['Reds'] }));
    expect(await strokes()).toEqual([blues, reds]);
    expect(reds[1]).not.toBe(blues[1]);
  });

  test('write long names whole on paper, in rows that do not touch', () => {
    const names = ['The Company of the Black Lily', 'Brethren of the Last Lantern'];
    const lines = names.map((name, pen) => ({ name, pen, colour: PALETTE.Iron, values: [3, 0] }));
    const svg = chartSvg({ title: 'Points', battles: [0, 1], periods: [], lines }, 330, 140);
    const rows = [...svg.slice(svg.indexOf('<g')).matchAll(/y="(\d+)" >(.*?)</g)];
    expect(rows.map(([, , words]) => words).join(' ')).toBe(names.join(' '));
    for (const [at, [, y]] of rows.slice(1).entries()) expect(y - rows[at][1]).toBeGreaterThanOrEqual(11);
    expect(Number(rows.at(-1)[1])).toBeLessThan(140);
  });

  test('put a warband’s rating first: 5 for each warrior, plus experience', async () => {
    const { club, seat } = await founded('mordheim');
    await seat.play(
      force('Rats', 'Ann'),
      recruit('Rats', 'Snik', { stats: '5 4 4 4 3 1 5 1 7', counters: { xp: '20' } }),
    );
    await seat.play(battle({ draw: ['Rats', 'Strangers'] }));
    await seat.play(battle({ draw: ['Rats', 'Strangers'] }));
    const [rating, points] = await club.call('trends', { campaign: seat.campaign });
    expect(rating).toMatchObject({ title: 'Rating', lines: [{ values: [25, 26, 27] }] });
    expect(points).toMatchObject({ title: 'Points', lines: [{ values: [0, 1, 2] }] });
  });

  test('tell a character’s career, with the battles that they missed and none after they left', async () => {
    const { club, seat } = await example('crusade-of-vengeance');
    const career = async (name) =>
      (await club.call('timeline', { campaign: seat.campaign, character: idOf(seat, name) })).map(
        ({ battle = '', fell, events }) => [battle, fell ? 'fell' : '', ...events].filter(Boolean).join(', '),
      );
    expect(await career('Dreth Kull')).toEqual(['Joined', 'win, fell', 'loss', 'loss, fell, Dead']);
    expect(await career('Anton Greave')).toEqual([
      'Joined',
      'loss, fell, Held by The Hollow Choir: Mission 2',
      'missed, No longer held',
      'win',
      'loss',
    ]);
  });
});

describe('the spreadsheet', () => {
  test('imports again with lasting changes in the stats, and no passing ones', async () => {
    const { seat, report } = await founded('crusade-of-vengeance');
    const ajax = {
      stats,
      type: 'Captain',
      cost: '90',
      items: 'Sword, master-crafted; Épée',
      notes: '- "Ha", he\nsaid',
    };
    await seat.play(force('Reds', 'Ann'), recruit('Reds', '=Ajax 💀', ajax));
    await seat.play(battle({ draw: ['Reds', 'Orks'], fell: { '=Ajax 💀': [66] } }));
    await seat.play(battle({ draw: ['Reds', 'Orks'], fell: { '=Ajax 💀': [12] } }));
    const { name, characters, problems } = await readRoster(Buffer.from(csvOf(await report({}))));
    expect([name, problems]).toEqual(['Reds', []]);
    expect(characters).toMatchObject([
      {
        name: '=Ajax 💀',
        type: 'Captain',
        role: 'Character',
        count: 1,
        points: 90,
        notes: ajax.notes,
        stats: { WS: '5', BS: '4', S: '4', T: '5', W: '3', I: '4', A: '3', Ld: '9', Sv: '3+' },
        items: ['Sword, master-crafted', 'Épée'],
      },
    ]);
  });

  test('has a row for each character, with a group’s size, cost and counters', async () => {
    const { seat, report } = await founded('mordheim');
    const group = { role: 'henchman', stats: '4 3 3 3 3 1 3 1 -', cost: '25', counters: { members: '3', xp: '1' } };
    await seat.play(force('Rats', 'Ann'), recruit('Rats', 'Litter', group));
    const [row] = readCsv(csvOf(await report({})));
    expect(Object.keys(row).join()).toBe(
      'Force,Player,Name,Role,Type,Count,Points,M,WS,BS,S,T,W,I,A,Ld,Experience,Status,Marks,Items,Notes,' +
        'Race,Leader,Large creature,Gains experience,Base rating,Upkeep',
    );
    expect(row).toMatchObject({ Player: 'Ann', Count: '3', Points: '75', Ld: '', Experience: '1', Status: 'Ready' });
  });

  test('of the status sheet says who has fallen, and that of the force sheet leaves them out', async () => {
    const { report } = await feud();
    const statuses = async (kind) =>
      readCsv(csvOf(await report({ kind }))).map(({ Name, Status }) => `${Name} ${Status}`);
    expect(await statuses('status')).toEqual(['Ajax Ready', 'Brutus Dead', 'Cato Ready']);
    expect(await statuses('force')).toEqual(['Ajax Ready', 'Cato Ready']);
  });
});

describe('the sheet command', () => {
  test('gives the app’s bytes while the app has the file open, and writes nothing', async () => {
    const { club, report } = await example('mousillon');
    const folder = join(club.dataDir, 'campaigns');
    const files = await readdir(club.dataDir, { recursive: true });
    const path = join(folder, (await readdir(folder))[0]);
    for (const [format, { write }] of Object.entries(FORMATS)) {
      expect(await sheet(path, { format })).toBe(write(await report(format === 'pocket' ? { kind: 'pocket' } : {})));
    }
    const period = { at: 'end:1', since: 'start:1' };
    expect(await sheet(path, { format: 'html', ...period })).toBe(FORMATS.html.write(await report(period)));
    expect(await readdir(club.dataDir, { recursive: true })).toEqual(files);
  });

  test('says what is wrong with a file that is missing or is no campaign', async () => {
    await expect(sheet('nowhere.json', { format: 'csv' })).rejects.toThrow('There is no file at nowhere.json.');
    await expect(sheet('package.json', { format: 'csv' })).rejects.toThrow('not a campaign file');
  });
});
