// The sample campus with pages and routes reloaded as they are edited.
import { buildCommand, runCommand } from './setup/build-command.mjs';
import { installPackages } from './setup/install.mjs';
import { stopWithNpm } from './setup/stop-with-npm.mjs';

stopWithNpm();
await installPackages();
await buildCommand();
await runCommand(['demo', '--dev', ...process.argv.slice(2)]);
