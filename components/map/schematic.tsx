import type { Feature, Geometry, Position } from 'geojson';
import type { ReactNode } from 'react';
import { distanceM, offsetPoint, type Point } from '@/lib/rules/position/geo';
import { SAMPLE_LANDMARKS, type SampleLandmarkName } from '@/lib/rules/position/sample-landmarks';
import { CanvasTiles, DEPTH } from './canvas-tiles';
import { figuresOf, type Kind } from './drawing';
import { drawingPainter } from './paint-drawing';

// Only the landmarks' positions are facts. Outlines, paths and trees are there to make it read as a map.

const CENTRE = { lat: 40.3518, lon: -94.8843 };
const PATHS_PER_LANDMARK = 3;
const TREE_COUNT = 260;
const GOLDEN_ANGLE = 2.39996;

type Offset = [eastM: number, northM: number];

function positions(centre: Point, offsets: Offset[]): Position[] {
  return offsets.map((offset) => offsetPoint(centre, ...offset)).map(({ lat, lon }) => [lon, lat]);
}

/** `roundness` runs from 1, an ellipse, towards 0, a rectangle. */
function rounded(eastM: number, northM: number, roundness: number): Offset[] {
  const bend = (value: number): number => Math.sign(value) * Math.abs(value) ** roundness;
  return Array.from({ length: 65 }, (_, step) => (step * Math.PI) / 32).map((angle) => [
    eastM * bend(Math.cos(angle)),
    northM * bend(Math.sin(angle)),
  ]);
}

function hall(index: number): Offset[] {
  const [east, north, wing] = [30 + (index % 3) * 5, 14 + (index % 2) * 4, index % 2 ? 10 : -10];
  const side = Math.sign(wing) * north;
  return [
    [-east, -side],
    [east, -side],
    [east, side + wing],
    [east - 18, side + wing],
    [east - 18, side],
    [-east, side],
    [-east, -side],
  ];
}

const OUTLINES: Partial<Record<SampleLandmarkName, [Kind, Offset[]]>> = {
  'Colden Pond': ['water', rounded(30, 62, 1)],
  'Colden Pond bridge': ['steps', rounded(14, 2.5, 0.2)],
  'Bearcat Stadium': ['building', rounded(45, 78, 0.6)],
};

function feature(kind: Kind, geometry: Geometry, name?: string): Feature {
  return { type: 'Feature', geometry, properties: { kind, name } };
}

function area(kind: Kind, centre: Point, outline: Offset[], name?: string): Feature {
  return feature(kind, { type: 'Polygon', coordinates: [positions(centre, outline)] }, name);
}

function paths(): Feature[] {
  const ends = SAMPLE_LANDMARKS.filter(({ name }) => !OUTLINES[name]);
  return ends.flatMap((from) =>
    [...ends]
      .sort((one, other) => distanceM(from, one) - distanceM(from, other))
      .slice(1, 1 + PATHS_PER_LANDMARK)
      .map((to) =>
        feature('road', { type: 'LineString', coordinates: [from, to].map(({ lat, lon }) => [lon, lat]) }),
      ),
  );
}

function trees(): Feature {
  const spots = Array.from({ length: TREE_COUNT }, (_, index) => {
    const [reach, angle] = [Math.sqrt(index / TREE_COUNT), index * GOLDEN_ANGLE + Math.sin(index)];
    return offsetPoint(CENTRE, 385 * reach * Math.cos(angle), 345 * reach * Math.sin(angle));
  }).filter((spot) =>
    SAMPLE_LANDMARKS.every((place) => distanceM(spot, place) > (OUTLINES[place.name] ? 85 : 45)),
  );
  return feature('tree', { type: 'MultiPoint', coordinates: spots.map(({ lat, lon }) => [lon, lat]) });
}

const paint = drawingPainter(
  figuresOf([
    area('green', CENTRE, rounded(400, 360, 0.25)),
    feature('road', { type: 'LineString', coordinates: positions(CENTRE, rounded(400, 360, 0.25)) }),
    ...paths(),
    trees(),
    ...SAMPLE_LANDMARKS.map((place, index) => {
      const [kind, outline] = OUTLINES[place.name] ?? ['building', hall(index)];
      return area(kind, place, outline, place.name);
    }),
  ]).map((figure) => ({ ...figure, namedBelow: true })),
);

/** The sample campus, for a demo that cannot reach the tile service. */
export function Schematic(): ReactNode {
  return <CanvasTiles paint={paint} depth={DEPTH.drawing} />;
}
