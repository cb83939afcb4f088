/** Northwest Missouri State University, the demo's campus. Positions are good to some tens of metres. */
export const SAMPLE_LANDMARKS = [
  { name: 'B.D. Owens Library', lat: 40.353615, lon: -94.886056 },
  { name: 'Colden Hall', lat: 40.350997, lon: -94.882519 },
  { name: 'Colden Pond', lat: 40.350055, lon: -94.8829 },
  { name: 'J.W. Jones Student Union', lat: 40.351647, lon: -94.882948 },
  { name: 'Administration Building', lat: 40.353294, lon: -94.883567 },
  { name: 'Bearcat Stadium', lat: 40.3506, lon: -94.885612 },
  { name: 'Valk Center', lat: 40.352561, lon: -94.880598 },
  { name: 'Student Recreation Center', lat: 40.350478, lon: -94.883816 },
  { name: 'Wells Hall', lat: 40.352784, lon: -94.881666 },
  { name: 'Ron Houston Center', lat: 40.350268, lon: -94.887154 },
  { name: 'Garrett-Strong', lat: 40.354241, lon: -94.884824 },
  { name: 'The Station', lat: 40.354365, lon: -94.888023 },
  { name: 'Lamkin Activity Center', lat: 40.349514, lon: -94.884891 },
  { name: 'Fine Arts Building', lat: 40.349216, lon: -94.883809 },
  { name: 'Colden Pond bridge', lat: 40.3506, lon: -94.88289 },
] as const;

export type SampleLandmarkName = (typeof SAMPLE_LANDMARKS)[number]['name'];
