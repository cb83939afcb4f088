import { type ReactNode, useMemo } from 'react';
import { CanvasTiles, DEPTH, type Painter } from './canvas-tiles';
import { TILE_SIZE, toWorld } from './mercator';
import type { MapDot } from './shapes';

function dotPainter(dots: readonly MapDot[]): Painter {
  const placed = dots.map((dot) => ({ at: toWorld(dot), colour: `--${dot.tone ?? 'brand'}` }));
  return ({ pen, place, style, zoom }) => {
    const radius = Math.min(8, Math.max(4, zoom - 10));
    const taken = new Set<string>();
    pen.strokeStyle = style('--surface');
    pen.lineWidth = radius / 3;
    for (const { at, colour } of placed) {
      const [x, y] = place(at);
      if (Math.min(x, y) < -2 * radius || Math.max(x, y) > TILE_SIZE + 2 * radius) continue;
      // A dot that another all but hides is not worth painting.
      const cell = `${Math.floor(x / 4)} ${Math.floor(y / 4)} ${colour}`;
      if (taken.has(cell)) continue;
      taken.add(cell);
      pen.beginPath();
      pen.arc(x, y, radius, 0, 2 * Math.PI);
      pen.fillStyle = style(colour);
      pen.fill();
      pen.stroke();
    }
  };
}

export function Dots({ dots }: { dots: readonly MapDot[] }): ReactNode {
  const paint = useMemo(() => dotPainter(dots), [dots]);
  return <CanvasTiles paint={paint} depth={DEPTH.dots} />;
}
