import { readPlaces } from '@/lib/places/read-places';
import { reviewPlaces } from '@/lib/places/review-places';
import { describeColumns } from '@/lib/places/table';
import { locationNumber } from '@/lib/rules/location';
import { crowdOf } from '@/lib/rules/outliers';
import type { ImportPreviewView, PlaceColumns } from '@/lib/schemas/location-imports';
import type { Actor } from '@/lib/server/actors/actor';
import { requireAccess } from '@/lib/server/actors/require-access';
import { readSettings } from '@/lib/server/settings/read-settings';
import { Location } from '@/models/location';

/** Says what a file holds and what importing it would do. It saves nothing. */
export async function previewImport(
  actor: Actor,
  file: Uint8Array,
  columns: PlaceColumns,
): Promise<ImportPreviewView> {
  requireAccess(actor, 'admin');
  const [{ mapCentre }, locations] = await Promise.all([
    readSettings(),
    Location.find({ status: 'approved' }).select('serial name lat lon importKey').lean(),
  ]);
  const campus = mapCentre ?? (locations.length > 0 ? crowdOf(locations).centre : undefined);
  const { table, places, problems } = await readPlaces(file, { columns, campus });
  const known = locations.map((location) => ({ ...location, label: locationNumber(location.serial) }));
  return {
    headers: describeColumns(table),
    columns: table.columns,
    isMap: table.isMap,
    notes: table.notes,
    places: reviewPlaces(places, known),
    problems,
  };
}
