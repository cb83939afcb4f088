import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { pathToFileURL } from 'node:url';
import { scratchFolder } from './scratch';

const SERVER = `
  import { stopWithNpm } from '${pathToFileURL(resolve('scripts/setup/stop-with-npm.mjs'))}';
  stopWithNpm();
  const serving = setTimeout(() => console.log('left behind'), 20_000);
  process.on('SIGTERM', () => (clearTimeout(serving), console.log('drained')));
  console.log('ready');
`;

test('SIGTERM to `npm start` reaches the app, though the shell between them does not pass it on', async () => {
  const cwd = await scratchFolder();
  await writeFile(join(cwd, 'server.mjs'), SERVER);
  // With a second command, every shell stays between the two.
  await writeFile(join(cwd, 'package.json'), JSON.stringify({ scripts: { start: 'node server.mjs; exit' } }));
  const npm = spawn('npm', ['start', '--silent', '--prefix', cwd], {
    cwd,
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  await once(npm.stdout, 'readable');
  npm.kill('SIGTERM');
  expect(await text(npm.stdout)).toBe('ready\ndrained\n');
});
