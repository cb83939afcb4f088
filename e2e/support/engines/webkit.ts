import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { expect } from '@playwright/test';
import { freePort } from '@/cli/database/loopback';
import type { Engine } from './engine';

/** A command can hang for ever, whatever the session's own timeouts say. */
const COMMAND_MS = 60_000;
const UNCAUGHT = /CONSOLE JS ERROR (\w*Error|Unhandled Promise Rejection)/;

/** WebKitGTK has no headless mode, so it gets a display of its own. */
async function startDriver(folder: string) {
  await mkdir(join(folder, 'gtk-3.0'));
  // The browser's toolbar would otherwise keep the window wider than a phone.
  await writeFile(join(folder, 'gtk-3.0/gtk.css'), '* { margin: 0; min-width: 0; padding: 0 }');
  await writeFile(join(folder, 'gtk-3.0/settings.ini'), '[Settings]\ngtk-enable-animations=false\n');

  const display = spawn('Xvfb', ['-displayfd', '1', '-nolisten', 'tcp', '-screen', '0', '1400x1000x24'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const [number] = await once(createInterface(display.stdout), 'line');
  const port = await freePort();
  const driver = spawn('WebKitWebDriver', [`--port=${port}`], {
    // A group of its own, so that the browser's processes can be ended with it.
    detached: true,
    env: {
      PATH: process.env.PATH,
      DISPLAY: `:${number}`,
      HOME: folder,
      XDG_CONFIG_HOME: folder,
      XDG_RUNTIME_DIR: folder,
      LANG: 'C.UTF-8',
      NO_AT_BRIDGE: '1',
      // Drawing through an emulated graphics card costs several times as much.
      WEBKIT_DISABLE_COMPOSITING_MODE: '1',
    } as NodeJS.ProcessEnv,
  });
  function stop(): void {
    process.off('exit', stop);
    display.kill();
    if (driver.exitCode === null) process.kill(-driver.pid, 'SIGKILL');
  }
  process.on('exit', stop);
  return { url: `http://127.0.0.1:${port}`, outputs: [driver.stdout, driver.stderr], stop };
}

export async function openWebKit(folder: string, deadProxyPort: number): Promise<Engine> {
  const driver = await startDriver(folder);
  const thrown: string[] = [];
  // WebDriver has no console, so the browser prints it.
  for (const output of driver.outputs)
    createInterface(output).on('line', (line) => UNCAUGHT.test(line) && thrown.push(line));

  async function command(path: string, body?: object) {
    const response = await fetch(driver.url + path, {
      ...(body && { method: 'POST', body: JSON.stringify(body) }),
      signal: AbortSignal.timeout(COMMAND_MS),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit refused ${path}: ${value.error} ${value.message}`);
    return value;
  }

  await expect(() => command('/status')).toPass({ timeout: COMMAND_MS });
  const args = [
    '--automation',
    '--enable-write-console-messages-to-stdout=true',
    // Not WebDriver's `proxy` capability: WebKit reads past the end of its `noProxy` list, and now and then crashes.
    `--proxy=http://127.0.0.1:${deadProxyPort}`,
    '--ignore-host=localhost',
    '--ignore-host=127.0.0.1',
  ];
  const { sessionId } = await command('/session', {
    capabilities: { alwaysMatch: { 'webkitgtk:browserOptions': { args } } },
  });
  const send = (path: string, body: object) => command(`/session/${sessionId}/${path}`, body);
  const evaluate: Engine['evaluate'] = (script, arg) =>
    send('execute/sync', { script: `return (${script})(arguments[0])`, args: [arg ?? null] });
  const perform = (type: string, actions: object[]) =>
    send('actions', { actions: [{ id: type, type, actions }] });

  return {
    goto: (url) => send('url', { url }),
    evaluate,
    clickAt: (x, y) =>
      perform('pointer', [
        { type: 'pointerMove', x, y },
        { type: 'pointerDown', button: 0 },
        { type: 'pointerUp', button: 0 },
      ]),
    type: (text) =>
      perform(
        'key',
        [...text].flatMap((value) => ['keyDown', 'keyUp'].map((type) => ({ type, value }))),
      ),
    async pickFile(path) {
      const [input] = Object.values(
        await send('element', { using: 'css selector', value: 'input[type=file]' }),
      );
      await send(`element/${input}/value`, { text: path });
    },
    setCookie: (cookie) => send('cookie', { cookie: { ...cookie, path: '/' } }),
    async resize(width, height) {
      await send('window/rect', { width, height });
      await expect.poll(() => evaluate(() => innerWidth)).toBe(width);
    },
    thrown,
    close: async () => driver.stop(),
  };
}
