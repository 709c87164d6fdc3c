import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { expect } from '@playwright/test';

const ELEMENT = 'element-6066-11e4-a52e-4f735466cecf';

async function freePort() {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Debian's WebKit on a screen of its own, driven by WebDriver. All that it asks for goes through `proxy`. */
export async function withWebKit(
  { proxy, home }: { proxy: string; home: string },
  journey: (browser: ReturnType<typeof browserOf>) => Promise<void>,
) {
  const screen = spawn('Xvfb', ['-displayfd', '1', '-nolisten', 'tcp'], { stdio: ['ignore', 'pipe', 'ignore'] });
  const [display] = await once(screen.stdout, 'data');
  const port = await freePort();
  const env = { PATH: process.env.PATH, HOME: home, DISPLAY: `:${Number(display)}` };
  // In a group of its own, so that the browser that it starts ends with it.
  const driver = spawn('WebKitWebDriver', [`--port=${port}`, '--host=127.0.0.1'], {
    env: { ...env, WEBKIT_DISABLE_COMPOSITING_MODE: '1', NO_AT_BRIDGE: '1' },
    stdio: 'ignore',
    detached: true,
  });

  async function send(path: string, body?: object) {
    const request = body && { method: 'POST', body: JSON.stringify(body) };
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, request);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }

  try {
    await expect(() => send('status')).toPass();
    const alwaysMatch = { proxy: { proxyType: 'manual', httpProxy: new URL(proxy).host } };
    const { sessionId } = await send('session', { capabilities: { alwaysMatch } });
    await journey(browserOf((path, body) => send(`session/${sessionId}/${path}`, body)));
  } finally {
    process.kill(-driver.pid!, 'SIGKILL');
    screen.kill();
  }
}

/** Elements are named by XPath. Each action is tried until the page is ready for it. */
function browserOf(send) {
  const evaluate = (work, ...args) => send('execute/sync', { script: `return (${work})(...arguments)`, args });
  const onElement = (path: string, action: string, body: object) =>
    expect(async () => {
      const element = await send('element', { using: 'xpath', value: path });
      await evaluate((shown) => shown.scrollIntoView({ block: 'center' }), element);
      await send(`element/${element[ELEMENT]}/${action}`, body);
    }).toPass({ timeout: 20_000 });
  const click = (path: string) => onElement(path, 'click', {});
  return {
    send,
    evaluate,
    click,
    type: (path: string, text: string) => onElement(path, 'value', { text }),
    press: (name: string, within = '') =>
      click(`${within}//*[self::button or self::a][normalize-space() = "${name}" or @aria-label = "${name}"]`),
    text: (): Promise<string> => evaluate(() => document.body.innerText),
  };
}
