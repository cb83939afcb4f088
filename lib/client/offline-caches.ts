/** The service worker's caches. Only `pages` holds anything of one user's, so only it is cleared at sign-out. */
export const CACHES = { pages: 'play-pages', assets: 'assets' } as const;

/** Files that get a new address when they change: the build's, and the school's own map. */
export const ASSET_PATH = /^\/(_next\/static|api\/v1\/campus-map)\//;
