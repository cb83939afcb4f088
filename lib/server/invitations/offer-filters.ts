/** The filters that say in a query what `statusAt` says of a document. */

export function pendingAt(now: Date): { status: 'pending'; expiresAt: { $not: { $lte: Date } } } {
  return { status: 'pending', expiresAt: { $not: { $lte: now } } };
}

/** Past its deadline, and not yet written down as expired. */
export function lapsedAt(now: Date): { status: 'pending'; expiresAt: { $lte: Date } } {
  return { status: 'pending', expiresAt: { $lte: now } };
}
