/** What a column of a place list can hold. */
export const PLACE_FIELDS = [
  'name',
  'lat',
  'lon',
  'coordinates',
  'radiusM',
  'clue',
  'story',
  'accessNote',
  'stepFree',
  'unlisted',
] as const;
export type PlaceField = (typeof PLACE_FIELDS)[number];

/** The choice of no column for a field that would otherwise get a guessed one. */
export const NO_COLUMN = -1;
