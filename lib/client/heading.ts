import { useEffect, useState } from 'react';

/** What Safari adds: a true compass reading, and a permission that must be asked for within a tap. */
type CompassEvent = DeviceOrientationEvent & { webkitCompassHeading?: number };
type CompassEventClass = { requestPermission?: () => Promise<PermissionState> };

/** Coarser than the sensor's jitter, so that a still hand draws nothing. */
const STEP_DEGREES = 5;

/** Degrees clockwise from north. A reading that is relative to how the phone was first held gives nothing. */
export function headingOf(
  {
    absolute,
    alpha,
    webkitCompassHeading,
  }: Pick<CompassEvent, 'absolute' | 'alpha' | 'webkitCompassHeading'>,
  screenAngle: number,
): number | undefined {
  const topOfPhone = webkitCompassHeading ?? (absolute && alpha !== null ? 360 - alpha : undefined);
  if (topOfPhone === undefined || topOfPhone < 0) return undefined;
  return (Math.round((topOfPhone + screenAngle) / STEP_DEGREES) * STEP_DEGREES) % 360;
}

export function askForCompass(): void {
  const events = window.DeviceOrientationEvent as CompassEventClass | undefined;
  // After a refusal the arrow stays as the map is, with north at the top.
  events?.requestPermission?.().catch(() => undefined);
}

/** Which way the top of the screen points, on a phone that has a compass. */
export function useHeading(): number | undefined {
  const [heading, setHeading] = useState<number>();
  useEffect(() => {
    const name = 'ondeviceorientationabsolute' in window ? 'deviceorientationabsolute' : 'deviceorientation';
    const turn = (event: CompassEvent): void => setHeading(headingOf(event, screen.orientation?.angle ?? 0));
    window.addEventListener(name, turn);
    return () => window.removeEventListener(name, turn);
  }, []);
  return heading;
}
