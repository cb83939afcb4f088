// Loaded into the app under test with `node --import`. A message from the test moves its clock forward.
const RealDate = Date;
const realNow = Date.now;
let offsetMs = Number(process.env.TEST_CLOCK_OFFSET_MS ?? 0);

RealDate.now = () => realNow() + offsetMs;
globalThis.Date = new Proxy(RealDate, {
  construct: (target, args, newTarget) =>
    Reflect.construct(target, args.length ? args : [target.now()], newTarget),
});
// Libraries recognise a date by `value.constructor === Date`.
RealDate.prototype.constructor = globalThis.Date;

process.on('message', (message) => {
  offsetMs = message.offsetMs;
  process.send('moved');
});
// A test run that is killed must not leave its apps behind.
process.on('disconnect', () => process.kill(process.pid));
