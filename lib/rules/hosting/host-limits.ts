/** The bounds of what a host may enter. They catch a slipped digit, and no real need. */
export const HOST_LIMITS = {
  extensionMinutes: 24 * 60,
  allowance: 5,
  adjustmentPoints: 100_000,
  adjustmentsPerTeam: 100,
  reasonLength: 300,
} as const;
