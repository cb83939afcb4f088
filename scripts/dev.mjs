// The sample campus with pages and routes reloaded as they are edited.
import { buildCommand, runCommand } from './setup/build-command.mjs';
import { installPackages } from './setup/install.mjs';

await installPackages();
await buildCommand();
await runCommand(['demo', '--dev', ...process.argv.slice(2)]);
