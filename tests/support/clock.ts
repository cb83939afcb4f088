const RealDate = Date;

/** Stops the app's clock at `time` until the end of the test. Timers still run. */
export function setClock(time) {
  const ms = new RealDate(time).getTime();
  // Unlike jest's fake timers, a proxy is still `Date` to a Mongoose schema that loads meanwhile.
  globalThis.Date = new Proxy(RealDate, {
    construct: (target, args) => new target(...(args.length > 0 ? args : [ms])),
    get: (target, key) => (key === 'now' ? () => ms : target[key]),
  });
}

export function advanceClock(ms) {
  setClock(Date.now() + ms);
}

afterEach(() => {
  globalThis.Date = RealDate;
});
