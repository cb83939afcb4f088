const POINTS = ['north', 'north-east', 'east', 'south-east', 'south', 'south-west', 'west', 'north-west'];

export function compassWord(bearingDegrees: number): string {
  return POINTS[Math.round(bearingDegrees / 45) % POINTS.length] ?? 'north';
}
