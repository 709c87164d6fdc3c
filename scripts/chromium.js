import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/**
 * The browser that CHROMIUM_PATH names, else one on PATH. With neither, Playwright uses its own.
 * @param {string[]} names
 */
function find(names) {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  const onPath = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  return process.env.CHROMIUM_PATH || onPath.find((path) => existsSync(path));
}

export const findChromium = () => find(['chromium', 'chromium-browser', 'google-chrome', 'chrome.exe']);

/** Chromium without the browser's own windows, in which the tests are quicker. */
export const findHeadlessShell = () => find(['chromium-headless-shell']);
