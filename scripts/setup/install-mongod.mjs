import { importTypeScript } from './bundle.mjs';
import { fail } from './shell.mjs';

/** Finds or fetches MongoDB as the app does, and names it to every process started from here on. */
export async function installMongod() {
  const { findMongod } = await importTypeScript('cli/database/find-mongod.ts');
  process.env.MONGOD_PATH = await findMongod().catch((error) => fail(error.message));
}
