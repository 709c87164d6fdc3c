import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { rm, writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Browser } from '@playwright/test';
import { medianOf, openWindow, timed, timeInput, timeLoadInNewWindow } from './stopwatch.ts';

const BLANK = '<!doctype html><button onclick="this.textContent = `Click ${++this.value}`">Click</button>';
const READING = `const from = performance.now();
  JSON.parse(fs.readFileSync(process.argv[1], 'utf8'));
  console.log(String(performance.now() - from))`;

const inFreshNode = (script: string, ...args: string[]) =>
  Number(execFileSync(process.execPath, ['-e', script, ...args]));

export const timeProcess = (runs: number, ...args: string[]) =>
  medianOf(runs, () => timed(() => execFileSync(process.execPath, args, { stdio: 'ignore' })));

/** A blank page with one button: its load, and a click on it. */
async function browserFloors(browser: Browser) {
  const server = createServer((_, response) => response.setHeader('Content-Type', 'text/html').end(BLANK));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  const load = await medianOf(5, async () => (await timeLoadInNewWindow(browser, url, [{ selector: 'button' }]))[0]);
  const page = await openWindow(browser);
  await page.goto(url);
  const click = await medianOf(11, (run) =>
    timeInput(page, page.locator('button'), { selector: 'button', text: `Click ${run + 1}` }),
  );
  await page.close();
  server.close();
  return { load, click };
}

/** Reading and parsing the file in a fresh process, as the app must; and stringifying, writing and syncing it. */
export async function fileFloors(path: string) {
  const read = await medianOf(3, async () => inFreshNode(READING, path));
  const data = JSON.parse(readFileSync(path, 'utf8'));
  const write = await medianOf(3, () => timed(() => writeFile(`${path}.floor`, JSON.stringify(data), { flush: true })));
  await rm(`${path}.floor`);
  return { read, write };
}

/** The least that any program would need. All are milliseconds, but for `memory`, which is megabytes. */
export async function machineFloors(browser: Browser) {
  return {
    ...(await browserFloors(browser)),
    node: await timeProcess(5, '-e', '0'),
    memory: inFreshNode('setTimeout(() => console.log(String(process.memoryUsage.rss() / 2 ** 20)), 200)'),
  };
}

export type MachineFloors = Awaited<ReturnType<typeof machineFloors>>;
export type Floors = MachineFloors & Awaited<ReturnType<typeof fileFloors>>;
