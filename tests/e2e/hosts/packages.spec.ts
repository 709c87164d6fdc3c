import { execSync } from 'node:child_process';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from '../fixtures.ts';
import { launch, ROOT } from '../launch.ts';

test.slow();

const run = (command: string, cwd: string) => execSync(command, { cwd, encoding: 'utf8', stdio: 'pipe' });

test('the packed tarball, installed outside the checkout, serves the app', async ({ folder, page }) => {
  const [{ filename }] = JSON.parse(run(`npm pack --json --pack-destination "${folder}"`, ROOT));
  await writeFile(join(folder, 'package.json'), '{}');
  run(`npm install --offline --no-audit --no-fund ./${filename}`, folder);
  expect(run('npm exec --offline -- muster-roll --help', folder)).toContain('Usage: muster-roll');

  const cli = join(folder, 'node_modules', 'muster-roll', 'dist', 'cli', 'main.js');
  const running = await launch(['--data', 'club'], { cli, cwd: folder });
  try {
    await page.goto(running.url);
    await expect(page.getByText('New campaign').first()).toBeVisible();
    await page.close();
  } finally {
    await running.stop();
  }
});
