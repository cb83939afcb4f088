import { type Coords, type DoneCallback, GridLayer } from 'leaflet';
import { useEffect } from 'react';
import { useMap } from 'react-leaflet';
import { MAX_ZOOM, TILE_SIZE, type WorldPoint, worldSize } from './mercator';
import { fillInTurn } from './tile-queue';

export interface Tile {
  pen: CanvasRenderingContext2D;
  zoom: number;
  /** Pixels from the tile's top left corner. */
  place: (point: WorldPoint) => [x: number, y: number];
  /** The value of a CSS property on the map, such as `--brand`. */
  style: (property: string) => string;
}

export type Painter = (tile: Tile) => void;

/** Stacking among the tile layers. Pins and shapes lie above them all. */
export const DEPTH = { ground: 1, drawing: 2, tiles: 3, dots: 4 };

/** Painted tile by tile, so that panning and zooming cost the same however much there is to draw. */
export function CanvasTiles({ paint, depth }: { paint: Painter; depth: number }): null {
  const map = useMap();

  useEffect(() => {
    const computed = getComputedStyle(map.getContainer());
    const styles = new Map<string, string>();

    function style(property: string): string {
      const value = styles.get(property) ?? computed.getPropertyValue(property);
      styles.set(property, value);
      return value;
    }

    function paintOn(canvas: HTMLCanvasElement, { x, y, z }: Coords): void {
      const density = Math.min(2, Math.ceil(devicePixelRatio));
      canvas.width = canvas.height = TILE_SIZE * density;
      const pen = canvas.getContext('2d');
      if (!pen) return;
      pen.scale(density, density);
      const size = worldSize(z);
      paint({
        pen,
        zoom: z,
        style,
        place: (point) => [point[0] * size - x * TILE_SIZE, point[1] * size - y * TILE_SIZE],
      });
    }

    class Layer extends GridLayer {
      override createTile(coords: Coords, done: DoneCallback): HTMLElement {
        const canvas = document.createElement('canvas');
        fillInTurn(canvas, () => {
          paintOn(canvas, coords);
          done(undefined, canvas);
        });
        return canvas;
      }
    }

    const layer = new Layer({ zIndex: depth, maxZoom: MAX_ZOOM, keepBuffer: 1, updateWhenIdle: false }).addTo(
      map,
    );
    // iOS caps the memory of all canvases together and is slow to free it. Past the cap, new tiles stay blank.
    layer.on('tileunload', ({ tile }) => Object.assign(tile, { width: 0, height: 0 }));
    const scheme = matchMedia('(prefers-color-scheme: dark)');
    const repaint = (): void => {
      styles.clear();
      layer.redraw();
    };
    scheme.addEventListener('change', repaint);
    return () => {
      scheme.removeEventListener('change', repaint);
      layer.remove();
    };
  }, [map, paint, depth]);

  return null;
}
