import { createSwitch } from './preferences';
import { useStore } from './store';

interface Cue {
  /** Semitones from A440, one after another. */
  notes: number[];
  stepMs: number;
  ringMs: number;
  wave?: OscillatorType;
  vibration?: number[];
}

const CUES = {
  tap: { notes: [7], stepMs: 0, ringMs: 60 },
  right: { notes: [10, 15], stepMs: 70, ringMs: 180, vibration: [25] },
  wrong: { notes: [-7, -10], stepMs: 120, ringMs: 200, vibration: [60, 50, 60] },
  clue: { notes: [-2, 3, 10], stepMs: 90, ringMs: 350, vibration: [40] },
  notice: { notes: [12, 8], stepMs: 220, ringMs: 600, wave: 'sine', vibration: [150, 80, 150] },
  hurry: { notes: [14, 14, 14], stepMs: 160, ringMs: 100, vibration: [80, 80, 80, 80, 80] },
  lose: { notes: [-2, -5, -9, -14], stepMs: 170, ringMs: 400, vibration: [350] },
  found: { notes: [3, 7, 10, 15, 19], stepMs: 85, ringMs: 700, vibration: [70, 50, 70, 50, 220] },
  win: { notes: [3, 3, 7, 10, 15, 10, 15, 22], stepMs: 130, ringMs: 650, vibration: [100, 60, 100, 60, 400] },
} satisfies Record<string, Cue>;

export type Sound = keyof typeof CUES;

const muted = createSwitch('muted');
let audio: AudioContext | undefined;

/** Browsers start audio only within a tap, while a find may come from a teammate. So every tap wakes it. */
function wakeAudio(): void {
  if (muted.get() || !('AudioContext' in window)) return;
  audio ??= new AudioContext();
  if (audio.state !== 'running') audio.resume().catch(() => undefined);
}

if (typeof window !== 'undefined') {
  for (const gesture of ['click', 'keydown']) window.addEventListener(gesture, wakeAudio, { capture: true });
}

function playNotes(context: AudioContext, { notes, stepMs, ringMs, wave = 'triangle' }: Cue): void {
  notes.forEach((semitones, index) => {
    const start = context.currentTime + (index * stepMs) / 1000;
    const end = start + ringMs / 1000;
    const tone = new OscillatorNode(context, { type: wave, frequency: 440 * 2 ** (semitones / 12) });
    const volume = new GainNode(context, { gain: 0 });
    volume.gain.setValueAtTime(0, start);
    volume.gain.linearRampToValueAtTime(0.25, start + 0.01);
    volume.gain.exponentialRampToValueAtTime(0.001, end);
    tone.connect(volume).connect(context.destination);
    tone.start(start);
    tone.stop(end);
  });
}

/** Plays a cue unless muted, and vibrates where the phone can. Always show something too: iPhones may do neither. */
export function playSound(sound: Sound): void {
  const cue: Cue = CUES[sound];
  // Chromium logs an error for a vibration before the first tap.
  if (navigator.userActivation?.hasBeenActive === false) return;
  if (cue.vibration) navigator.vibrate?.(cue.vibration);
  wakeAudio();
  if (audio && !muted.get()) playNotes(audio, cue);
}

export function useMuted(): [muted: boolean, setMuted: (muted: boolean) => void] {
  return [useStore(muted), muted.set];
}
