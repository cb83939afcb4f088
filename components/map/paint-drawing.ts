import type { Painter, Tile } from './canvas-tiles';
import type { Figure, Kind } from './drawing';
import { type Label, LABEL_LINE_HEIGHT, labelsAt } from './labels';
import { TILE_SIZE } from './mercator';

/** Sizes here are pixels at this zoom, and grow with the map. */
const REFERENCE_ZOOM = 17;
const LINE_WIDTHS: Partial<Record<Kind, number>> = { road: 7, water: 3 };
const PATH_WIDTH = 2.2;
const TREE_RADIUS = 4;
const COLOUR_ALIASES: Partial<Record<Kind, string>> = { steps: 'building-edge', tree: 'wood' };

function isNear({ place }: Tile, { min, max }: Pick<Figure, 'min' | 'max'>, margin: number): boolean {
  const [[left, top], [right, bottom]] = [place(min), place(max)];
  return right > -margin && bottom > -margin && left < TILE_SIZE + margin && top < TILE_SIZE + margin;
}

function trace({ pen, place }: Tile, figure: Figure, drop = 0): void {
  pen.beginPath();
  for (const ring of figure.rings) {
    ring
      .map(place)
      .forEach(([x, y], index) => (index === 0 ? pen.moveTo(x, y + drop) : pen.lineTo(x, y + drop)));
  }
}

function stroke({ pen, style }: Tile, colour: string, width: number): void {
  pen.strokeStyle = style(`--map-${colour}`);
  pen.lineWidth = width;
  pen.stroke();
}

function fill({ pen, style }: Tile, colour: string): void {
  pen.fillStyle = style(`--map-${colour}`);
  pen.fill('evenodd');
}

function paintFigure(tile: Tile, figure: Figure, scale: number): void {
  const { kind, form } = figure;
  const colour = COLOUR_ALIASES[kind] ?? kind;
  if (form === 'point') {
    if (kind !== 'tree') return;
    tile.pen.beginPath();
    tile.pen.arc(...tile.place(figure.min), TREE_RADIUS * scale, 0, 2 * Math.PI);
    return fill(tile, colour);
  }
  if (form === 'line') {
    trace(tile, figure);
    return stroke(tile, colour, (LINE_WIDTHS[kind] ?? PATH_WIDTH) * scale);
  }
  if (kind === 'building') {
    // A wall under the roof makes it stand up from the ground.
    trace(tile, figure, 2 * scale);
    fill(tile, 'building-edge');
  }
  trace(tile, figure);
  fill(tile, colour);
  if (kind === 'building') stroke(tile, 'building-edge', 1);
}

function paintLabel({ pen, place, style }: Tile, { at, lines, angle }: Label): void {
  pen.save();
  pen.translate(...place(at));
  pen.rotate(angle ?? 0);
  pen.font = `${angle === undefined ? '600 11.5px' : '500 10.5px'} ${style('font-family')}`;
  pen.textAlign = 'center';
  pen.textBaseline = 'middle';
  pen.lineWidth = 3;
  pen.strokeStyle = style('--map-land');
  pen.fillStyle = style('--map-label');
  lines.forEach((line, index) => {
    const y = (index - (lines.length - 1) / 2) * LABEL_LINE_HEIGHT;
    pen.strokeText(line, 0, y);
    pen.fillText(line, 0, y);
  });
  pen.restore();
}

export function drawingPainter(figures: readonly Figure[]): Painter {
  const labelsByZoom = new Map<number, Label[]>();
  const isWay = ({ form, kind }: Figure): boolean => form === 'line' && (kind === 'road' || kind === 'path');

  return (tile) => {
    const scale = 1.7 ** (tile.zoom - REFERENCE_ZOOM);
    const near = figures.filter((figure) => isNear(tile, figure, 8 * scale));
    const firstWay = near.find(isWay);
    tile.pen.lineCap = tile.pen.lineJoin = 'round';
    for (const figure of near) {
      // Every kerb goes down before any surface, so that junctions stay open.
      for (const way of figure === firstWay ? near.filter(isWay) : []) {
        trace(tile, way);
        stroke(tile, 'road-edge', (LINE_WIDTHS[way.kind] ?? PATH_WIDTH) * scale + 1.5);
      }
      paintFigure(tile, figure, scale);
    }

    const labels = labelsByZoom.get(tile.zoom) ?? labelsAt(figures, tile.zoom);
    labelsByZoom.set(tile.zoom, labels);
    for (const label of labels) {
      if (isNear(tile, { min: label.at, max: label.at }, label.width + label.height)) paintLabel(tile, label);
    }
  };
}
