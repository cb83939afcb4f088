/** Common rows: what a signed-out visitor, an outsider, a player, a captain, a host and an admin are answered. */
export const anyone = (status) => [status, status, status, status, status, status];
export const signedIn = (status) => [401, status, status, status, status, status];
export const players = (status) => [401, 403, status, status, 403, 403];
export const captains = (status) => [401, 403, 403, status, 403, status];
export const hosts = (status) => [401, 403, 403, 403, status, status];
export const admins = (status) => [401, 403, 403, 403, 403, status];
