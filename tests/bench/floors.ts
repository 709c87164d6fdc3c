import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { rm, writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Browser } from '@playwright/test';
import { medianOf, timeInput, timeLoad, openWindow } from './stopwatch.ts';

const BLANK = '<!doctype html><button onclick="this.textContent = `Click ${++this.value}`">Click</button>';

const inFreshNode = (script: string, ...args: string[]) =>
  Number(execFileSync(process.execPath, ['-e', script, ...args]));

/** A blank page with one button: its load, and a click on it. */
export async function browserFloors(browser: Browser) {
  const server = createServer((_, response) => response.setHeader('Content-Type', 'text/html').end(BLANK));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  const load = await medianOf(9, async () => (await timeLoad(browser, url, { selector: 'button' })).ms);
  const page = await openWindow(browser);
  await page.goto(url);
  const click = await medianOf(15, (run) =>
    timeInput(page, page.locator('button'), { selector: 'button', text: `Click ${run + 1}` }),
  );
  await page.close();
  server.close();
  return { load, click };
}

/** Reading and parsing the file in a fresh process, as the app must; and stringifying, writing and syncing it. */
export async function fileFloors(path: string) {
  const reading = `const from = performance.now(); JSON.parse(fs.readFileSync(process.argv[1], 'utf8')); console.log(String(performance.now() - from))`;
  const read = await medianOf(5, async () => inFreshNode(reading, path));
  const data = JSON.parse(readFileSync(path, 'utf8'));
  const write = await medianOf(7, async () => {
    const from = performance.now();
    await writeFile(`${path}.floor`, JSON.stringify(data), { flush: true });
    return performance.now() - from;
  });
  await rm(`${path}.floor`);
  return { read, write };
}

/** The most memory that a process has held, in megabytes. Only Linux says. */
export function peakMemory(pid: number) {
  if (process.platform !== 'linux') return NaN;
  return Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))![1]) / 1024;
}

export const idleNodeMemory = () =>
  inFreshNode('setTimeout(() => console.log(String(process.memoryUsage.rss() / 2 ** 20)), 200)');

export function timeProcess(...args: string[]) {
  return medianOf(5, async () => {
    const from = performance.now();
    execFileSync(process.execPath, args, { stdio: 'ignore' });
    return performance.now() - from;
  });
}
