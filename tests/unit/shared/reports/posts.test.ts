import { expect, test } from 'vitest';
import { battle, deed } from '../../../../scripts/play/moves.ts';
import { addPlace } from '../../../../scripts/play/place-moves.ts';
import { localDay } from '../../../../shared/base/words.ts';
import { section } from '../../../../shared/reports/model.ts';
import { storyBlocks } from '../../../../shared/reports/telling.ts';
import { bbcodeOf } from '../../../../shared/reports/writers/bbcode.ts';
import { blogPostOf, picturesIn } from '../../../../shared/reports/writers/blog.ts';
import { htmlOf } from '../../../../shared/reports/writers/html.ts';
import { markdownOf } from '../../../../shared/reports/writers/markdown.ts';
import { club } from '../../support/nights.ts';
import { ashes } from '../../support/table.ts';

const { state } = club(1);
const PICTURE = 'data:image/jpeg;base64,AAAA';
const reportWith = (...blocks) => ({ title: 'Ashes', what: 'News', blocks, pictures: { shot: PICTURE } });
const story = (more) =>
  storyBlocks(state, { slot: 's', at: '2026-03-05T12:00Z', headline: '', paragraphs: [], photographs: [], ...more });
const PHOTOGRAPHS = [{ picture: 'shot', caption: '' }];

test('a digest covers any span of days, with the standings at its end', async () => {
  const table = await ashes();
  const days = { Before: '2026-02-26', Midweek: '2026-03-02', Thursday: '2026-03-05', After: '2026-03-09' };
  for (const [scenario, day] of Object.entries(days))
    await table.play(day, battle({ win: ['Ravens'], loss: ['Wolves'], scenario }));
  const post = async (request) => markdownOf(await table.ask('report', { request: { kind: 'digest', ...request } }));
  const told = (text) => Object.keys(days).filter((scenario) => text.includes(`${scenario} ·`));

  const week = await post({ from: '2026-02-27', day: '2026-03-06' });
  expect(told(week)).toEqual(['Midweek', 'Thursday']);
  expect(week).toContain('27 Feb 2026 to 6 Mar 2026');
  expect(week).toMatch(/Ravens.*\| 3 \| 3 \| 0 \| 0 \| \*\*9\*\*/);
  expect(told(await post({ from: '2026-03-05' }))).toEqual(['Thursday', 'After']);
  await expect(post({ from: '2026-03-06', day: '2026-03-08' })).rejects.toThrow('No battle was fought in those days');
  await expect(post({ from: '2026-03-06', day: '2026-03-01' })).rejects.toThrow('comes after');

  await table.play('2026-03-10', deed({ kind: 'dispatch', headline: 'Rain', text: 'It pours.', photographs: [] }));
  expect(await post({ from: localDay(new Date()) })).toContain('It pours');
  expect(await post({ from: '2026-02-27', day: '2026-03-06' })).not.toContain('It pours');
});

test('a story with only photographs has its headings on a page, and leaves none in a post', () => {
  const report = reportWith(...section('Dispatches', ...story({ photographs: PHOTOGRAPHS })));
  expect(htmlOf(report)).toMatch(/Dispatches.*Dispatch of/s);
  for (const write of [markdownOf, bbcodeOf]) expect(write(report)).not.toContain('Dispatch');
});

test('the organiser’s links work in every format, and a player’s stay text', () => {
  const ADDRESS = 'https://club.example/a_b?x=1&y=2';
  const paragraphs = [`See ${ADDRESS}. Or (${ADDRESS}[b]), not javascript:alert(1).`];
  const dispatch = reportWith(...story({ paragraphs }));
  expect(bbcodeOf(dispatch)).toContain(`See [url]${ADDRESS}[/url]. Or ([url]${ADDRESS}[/url][\u200bb])`);
  expect(markdownOf(dispatch)).toContain(`See <${ADDRESS}>`);
  expect(htmlOf(dispatch).match(/href="[^"]*"/g)).toEqual(Array(2).fill(`href="${ADDRESS.replace('&', '&amp;')}"`));

  const players = reportWith(...story({ paragraphs, battle: 'b', headline: ADDRESS }));
  for (const write of [markdownOf, bbcodeOf]) expect(write(players)).not.toContain('https://');
  expect(htmlOf(players)).not.toContain('href');
});

test('a title is 200 per cent on phpBB, and size 7 on XenForo', () => {
  const report = reportWith(...section('Dispatches', ...story({ paragraphs: ['News'] })));
  const sizes = (forum) => bbcodeOf(report, forum).match(/(?<=size=)\d+/g);
  expect({ phpBB: sizes('phpBB'), XenForo: sizes('XenForo') }).toEqual({
    phpBB: ['200', '150', '120'],
    XenForo: ['7', '6', '5'],
  });
});

test('a blog post names its pictures as files beside it', () => {
  const post = blogPostOf(reportWith(...story({ photographs: PHOTOGRAPHS })));
  expect(post.photographs).toEqual({ 'picture-1.jpg': PICTURE });
  expect(post.page).toContain('src="picture-1.jpg"');
  expect(post.page).not.toContain('data:');
  expect(picturesIn(post)).toBe(1);
});

test('on a narrow page a held place is labelled, and one that is not reads "Unclaimed"', async () => {
  const table = await ashes();
  await table.play('2026-01-02', addPlace('Mill', { holder: 'Ravens' }), addPlace('Gate'));
  const report = await table.ask('report', { request: { kind: 'status' } });
  const places = report.blocks.findLast(({ columns }) => columns?.[0].label === 'Place');
  places.columns.push({ label: 'Boons' });
  const labelled = htmlOf({ ...report, blocks: [places] }).match(/(?<=data-name="Held by">).*?(?=<\/td>)/g);
  expect(labelled).toEqual(['Ravens']);
});
