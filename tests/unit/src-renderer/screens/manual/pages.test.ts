import { readFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { CONTENTS, pageOf, PASSAGES, search } from '../../../../../src-renderer/screens/manual/pages.ts';
import { topicFor } from '../../../../../src-renderer/screens/manual/topics.ts';

const linksIn = ({ html }) => [...html.matchAll(/href="#([^"]*)"/g)].map(([, address]) => address);

function exists(address) {
  const [page, anchor] = address.split('#');
  return pageOf(page).some((passage) => !anchor || passage.anchor === anchor);
}

test('every link in the manual leads to a heading that is there', () => {
  const links = PASSAGES.flatMap(linksIn);
  expect(links).toContain('backups#moving-to-a-new-laptop');
  expect(links.filter((address) => !exists(address))).toEqual([]);
});

test('a link is plain text only if it leads out of the manual', async () => {
  for (const page of new Set(PASSAGES.map(({ page }) => page))) {
    const source = await readFile(`docs/${page}.md`, 'utf8');
    const named = [...source.matchAll(/\]\(([\w-]+)\.md/g)].map(([, name]) => name);
    expect(
      named.filter((name) => !exists(name)),
      page,
    ).toEqual([]);
  }
});

test('the contents list every page', () => {
  const listed = pageOf(CONTENTS).flatMap(linksIn);
  const pages = new Set(PASSAGES.map(({ page }) => page));
  expect([...pages].filter((page) => page !== CONTENTS && !listed.includes(`${page}#`))).toEqual([]);
});

test('every screen of a campaign has its own place in the manual, and Home has the contents', async () => {
  const source = await readFile('src-renderer/laptop/screens.ts', 'utf8');
  const table = source.slice(source.indexOf('CAMPAIGN_SCREENS'), source.indexOf('satisfies'));
  const screens = [...table.matchAll(/^ {2}'?([\w-]*)'?:/gm)].map(([, name]) => name);
  expect(screens).toContain('battle');
  const lost = screens.filter(
    (name) => topicFor(['c', 'ashes', name]) === CONTENTS || !exists(topicFor(['c', 'ashes', name])),
  );
  expect(lost).toEqual([]);
  expect(topicFor([])).toBe(CONTENTS);
});

test('a search needs every word, in any case or order, and puts a heading that has them first', () => {
  expect(search('LAPTOP moving')[0]).toMatchObject({ page: 'backups', heading: 'Moving to a new laptop' });
  expect(search('laptop zzyzx')).toEqual([]);
});
