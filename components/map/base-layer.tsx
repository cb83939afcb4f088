import { GridLayer, type TileEvent } from 'leaflet';
import { lazy, type ReactNode, Suspense, useEffect, useMemo, useState } from 'react';
import { TileLayer, useMap } from 'react-leaflet';
import { useSchool } from '@/components/ui/school';
import { DEPTH } from './canvas-tiles';
import { MAX_ZOOM } from './mercator';
import { OwnTask } from './own-task';
import { fillInTurn } from './tile-queue';

/** A drawing whose code cannot be fetched, as when offline, leaves the grid rather than breaking the page. */
const noDrawing = { default: () => null };
const CampusDrawing = lazy<(props: { id: string; frame: boolean }) => ReactNode>(() =>
  import('./campus-drawing').then(
    (code) => ({ default: code.CampusDrawing }),
    () => noDrawing,
  ),
);

/** A blocked tile service may hang rather than fail. */
const TILE_PATIENCE_MS = 3000;
const DEEPEST_TILE_ZOOM = 19;

/** Empty tiles, which map.css rules into squares. They are large, as each is a layer for the browser to draw. */
function Grid(): null {
  const map = useMap();
  useEffect(() => {
    const layer = new GridLayer({
      className: 'map-grid',
      tileSize: 1024,
      zIndex: DEPTH.ground,
      maxZoom: MAX_ZOOM,
    }).addTo(map);
    return () => void layer.remove();
  }, [map]);
  return null;
}

/** The uploaded campus map, else tiles, over a grid; and the credit for it. */
export function BaseLayer({ frameCampus }: { frameCampus: boolean }): ReactNode {
  const { campusMapId, campusMapCredit } = useSchool();
  return (
    <>
      <OwnTask>
        <Grid />
      </OwnTask>
      <OwnTask>
        {campusMapId ? (
          <>
            <Suspense>
              <CampusDrawing id={campusMapId} frame={frameCampus} />
            </Suspense>
            {campusMapCredit && <Credit text={campusMapCredit} />}
          </>
        ) : (
          <StreetTiles />
        )}
      </OwnTask>
    </>
  );
}

/** Leaflet has only just named the picture, and the browser has not yet asked for it. */
function requestInTurn({ tile }: TileEvent): void {
  const { src } = tile;
  tile.removeAttribute('src');
  fillInTurn(tile, () => (tile.src = src));
}

function StreetTiles(): ReactNode {
  const { tileUrl, tileCredit } = useSchool();
  const [state, setState] = useState<'waiting' | 'shown' | 'missing'>('waiting');
  const handlers = useMemo(
    () => ({
      tileloadstart: requestInTurn,
      tileload: () => setState('shown'),
      tileerror: () => setState((last) => (last === 'shown' ? last : 'missing')),
    }),
    [],
  );

  useEffect(() => {
    const timer = setTimeout(handlers.tileerror, TILE_PATIENCE_MS);
    return () => clearTimeout(timer);
  }, [handlers]);

  return (
    <>
      <TileLayer
        url={tileUrl}
        className="map-tiles"
        zIndex={DEPTH.tiles}
        maxZoom={MAX_ZOOM}
        maxNativeZoom={DEEPEST_TILE_ZOOM}
        // OpenStreetMap refuses a request that has no Referer.
        referrerPolicy="strict-origin"
        eventHandlers={handlers}
      />
      <Credit text={state === 'missing' ? 'Street map unavailable' : tileCredit} />
    </>
  );
}

/** Not Leaflet's own control, which would take an admin's text as markup. */
function Credit({ text }: { text: string }): ReactNode {
  return (
    <p className="bg-surface text-muted absolute right-0 bottom-(--inset-bottom) z-1000 max-w-[65%] rounded-tl-lg px-3 text-[length:min(0.75rem,3.75vw)] leading-[calc(4/3)]">
      {text.includes('OpenStreetMap') ? (
        <a
          href="https://www.openstreetmap.org/copyright"
          target="_blank"
          rel="noreferrer"
          className="text-muted! block py-1 underline"
        >
          {text}
        </a>
      ) : (
        <span className="block py-1">{text}</span>
      )}
    </p>
  );
}
