const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Settles at the first request to stop. Later ones are ignored: under npm, one Ctrl-C arrives twice. */
export function stopSignal(): Promise<void> {
  return new Promise((resolve) => SIGNALS.forEach((signal) => process.on(signal, () => resolve())));
}
