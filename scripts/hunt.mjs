// The `campus-hunt` command in a checkout: sets up what these arguments need, then runs it.
import { buildCommand, runCommand } from './setup/build-command.mjs';
import { buildSite } from './setup/build-site.mjs';
import { installPackages } from './setup/install.mjs';
import { stopWithNpm } from './setup/stop-with-npm.mjs';

const args = process.argv.slice(2);
const serves = ['demo', 'start'].includes(args[0]) && !args.includes('--help') && !args.includes('-h');

stopWithNpm();
await installPackages();
await buildCommand();
if (serves) await buildSite();
await runCommand(args);
