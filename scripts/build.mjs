import { buildCommand } from './setup/build-command.mjs';
import { buildSite } from './setup/build-site.mjs';
import { installPackages } from './setup/install.mjs';

await installPackages();
await buildCommand();
await buildSite();
