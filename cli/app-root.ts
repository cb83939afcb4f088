import { fileURLToPath } from 'node:url';

/** The package's folder. Every file of the bundled command lies directly in its dist/. */
export const APP_ROOT = fileURLToPath(new URL('..', import.meta.url));
