import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Id } from '../../shared/base/schemas.ts';
import type { History } from '../../shared/journal/history.ts';
import { pictureUrls } from '../../shared/journal/pictures.ts';
import type { Report } from '../../shared/reports/model.ts';
import { picturesFor } from '../../shared/reports/pictures.ts';
import { MAX_POCKET_BYTES } from '../../shared/reports/pocket-edition.ts';
import { reportOf } from '../../shared/reports/report.ts';
import { pocketOf } from '../../shared/reports/writers/pocket.ts';
import { editionOf } from '../../shared/slips/edition.ts';
import { ELEMENTS, packed } from '../../shared/slips/page.ts';
import { HOME_ROOT } from '../hosting/folders.ts';

const ADVICE = `<p id="${ELEMENTS.advice}" style="margin:0;padding:.7em 1em;background:#2b2119;color:#f6eedd;font:15px/1.35 system-ui,sans-serif">
<b>To shop, muster or report a game from home,</b> open this file in a browser, on a computer or an Android phone.
An iPhone or iPad runs no script in an attachment: use a computer, or ask the organiser to put this file on a web page.</p>`;

/** Either would end or confuse a script element. They occur only in strings and patterns, where the escape means the same. */
const inlined = (script: string): string => script.replace(/<(?=\/script|!--)/gi, '\\x3C');

/** The browser itself sees to it that the page asks for nothing, and runs no script but its own. */
function policyFor(script: string): string {
  const digest = createHash('sha256').update(script).digest('base64');
  return `default-src 'none'; script-src 'sha256-${digest}'; style-src 'unsafe-inline'; img-src data:; base-uri 'none'; form-action 'none'`;
}

/** The pocket edition, with the phone's screens and the campaign behind it. */
export async function homeEditionOf(campaign: Id, history: History): Promise<string> {
  const built = (name: string): Promise<string> => readFile(join(HOME_ROOT, name), 'utf8');
  const script = inlined(await built('home.js'));
  const frame = {
    head: `<meta http-equiv="Content-Security-Policy" content="${policyFor(script)}"><link rel="icon" href="data:,">`,
    before: ADVICE,
    after: [
      `<style id="${ELEMENTS.style}" media="not all">${await built('home.css')}</style>`,
      `<script id="${ELEMENTS.campaign}" type="text/plain">${packed(editionOf(campaign, history))}</script>`,
      `<script type="module">${script}</script>`,
    ].join('\n'),
  };
  const report: Report = { ...reportOf(history, { kind: 'pocket' }), what: 'Home edition', pictures: {} };
  const room = MAX_POCKET_BYTES - Buffer.byteLength(pocketOf(report, frame));
  return pocketOf({ ...report, pictures: picturesFor(report.blocks, pictureUrls(history.journal), room) }, frame);
}
