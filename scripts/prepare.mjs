// npm runs this when it packs the package or installs it from git, and both need the build. It also runs it
// after a plain `npm install` in a checkout, where the build can wait for the first start.
import { resolve } from 'node:path';
import { root } from './setup/shell.mjs';

const { INIT_CWD = '', npm_command: command, npm_config_global: isGlobal } = process.env;
const isPlainInstall =
  resolve(INIT_CWD) === resolve(root) &&
  !['pack', 'publish', 'link'].includes(command) &&
  isGlobal !== 'true';

if (!isPlainInstall) await import('./build.mjs');
