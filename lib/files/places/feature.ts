import { tooManyRows } from '@/lib/files/file-problems';
import { LIMITS } from '@/lib/rules/limits';
import type { Shape } from './shape';

/** One entry of a map file: GeoJSON, KML or GPX. */
export interface Feature {
  properties: Map<string, string>;
  /** Absent in a plain list of records, whose coordinates are among the properties. */
  shape?: Shape;
}

export function checkFeatureCount(count: number): void {
  if (count > LIMITS.importRows) throw tooManyRows();
}
