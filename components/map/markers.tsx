import { divIcon } from 'leaflet';
import { type ReactNode, useMemo } from 'react';
import { Circle, Marker, Popup } from 'react-leaflet';
import { PlaceText } from './place-text';
import type { MapPin, MapProps } from './shapes';

function picture(className: string, name: string, text = ''): HTMLElement {
  const element = Object.assign(document.createElement('span'), {
    className,
    textContent: text,
    title: name,
  });
  element.setAttribute('role', 'img');
  element.setAttribute('aria-label', name);
  return element;
}

/** Not a tab stop: whatever a pin offers, the page beside the map offers too. */
export function Pin({
  pin,
  onTap,
  onSelect,
}: { pin: MapPin } & Pick<MapProps, 'onTap' | 'onSelect'>): ReactNode {
  const { id, lat, lon, title, label = '', tone = 'brand', pulse } = pin;
  const icon = useMemo(() => {
    const html = picture(`map-pin map-${tone} ${pulse ? 'map-pulse' : ''}`, title, String(label));
    return divIcon({ html, className: '', iconSize: [44, 44], iconAnchor: [22, 44], popupAnchor: [0, -38] });
  }, [title, label, tone, pulse]);
  // On a map that only takes points, a pin stands for the point that it marks.
  const tapsThrough = onTap && !onSelect;

  return (
    <Marker
      position={[lat, lon]}
      icon={icon}
      keyboard={false}
      zIndexOffset={pulse ? 500 : 0}
      eventHandlers={{ click: () => (tapsThrough ? onTap({ lat, lon }) : onSelect?.(id)) }}
    >
      {!tapsThrough && (
        <Popup closeButton={false}>
          <PlaceText place={pin} />
        </Popup>
      )}
    </Marker>
  );
}

export function Me({ lat, lon, accuracyM }: NonNullable<MapProps['me']>): ReactNode {
  const icon = useMemo(
    () => divIcon({ html: picture('map-me map-me-dot', 'You are here'), className: '', iconSize: [22, 22] }),
    [],
  );
  return (
    <>
      {accuracyM !== undefined && (
        <Circle
          center={[lat, lon]}
          radius={accuracyM}
          className="map-shape map-me"
          weight={1}
          fillOpacity={0.12}
          interactive={false}
        />
      )}
      <Marker position={[lat, lon]} icon={icon} keyboard={false} interactive={false} zIndexOffset={1000} />
    </>
  );
}
