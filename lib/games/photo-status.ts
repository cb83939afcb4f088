export const PHOTO_STATUSES = ['pending', 'approved', 'declined'] as const;
export type PhotoStatus = (typeof PHOTO_STATUSES)[number];
