// Usage: node scripts/bench.mjs load|faults [ARGS...]. Sets up what that benchmark needs, then runs it.
import { importTypeScript } from './setup/bundle.mjs';
import { installBrowser } from './setup/install-browser.mjs';
import { installCaddy } from './setup/install-caddy.mjs';
import { installMongod } from './setup/install-mongod.mjs';
import { installPackages } from './setup/install.mjs';

const [name, ...args] = process.argv.slice(2);

await installPackages();
if (!args.includes('--help') && !args.includes('-h')) {
  // That setting names a build made elsewhere.
  if (!process.env.CAMPUS_HUNT_ROOT) await import('./build.mjs');
  await installMongod();
  if (name === 'faults') await installCaddy();
  else if (!args.includes('--no-browser')) await installBrowser();
}
process.argv = [process.execPath, name, ...args];
await importTypeScript(`bench/${name}.ts`);
