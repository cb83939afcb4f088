// Usage: node scripts/run-typescript.mjs FILE.ts [ARGS...]. The file finds its arguments from process.argv[2] on.
import { importTypeScript } from './setup/bundle.mjs';
import { installPackages } from './setup/install.mjs';
import { fail } from './setup/shell.mjs';

const [entry, ...args] = process.argv.slice(2);
if (!entry) fail('Name the TypeScript file to run.');

await installPackages();
process.argv = [process.execPath, entry, ...args];
await importTypeScript(entry);
