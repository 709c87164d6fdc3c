import './prepare.js';
import { findChromium, findHeadlessShell } from './chromium.js';
import { step, succeeds, succeedsMeanwhile } from './run.js';
import { hasWebKit, NO_WEBKIT, WEBKIT_PACKAGES } from './webkit.js';

/** @param {string} packages */
const installsFromDebian = (packages) =>
  process.getuid?.() === 0 &&
  succeeds('grep -qx ID=debian /etc/os-release') &&
  succeeds(`apt-get update && DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends ${packages}`);

if (!findHeadlessShell()) {
  console.error('Looking for a browser to test in…');
  if (!installsFromDebian('chromium chromium-headless-shell') && !findChromium())
    step('npx playwright install chromium');
}

// Without it, the one test that needs it is skipped.
if (!hasWebKit()) {
  console.error('Looking for WebKit to test a phone in…');
  if (!installsFromDebian(WEBKIT_PACKAGES)) console.error(NO_WEBKIT);
}

// Every check runs, so that one pass shows all that is wrong. Lint and types use a core each, and the tests use all.
const failed = [];
for (const checks of [['npm run lint', 'npm run types'], ['npm run test:unit'], ['npx playwright test']]) {
  const passed = await Promise.all(checks.map(succeedsMeanwhile));
  failed.push(...checks.filter((_, index) => !passed[index]));
}
if (failed.length > 0) {
  console.error(`Failed: ${failed.join(', ')}`);
  process.exitCode = 1;
}
