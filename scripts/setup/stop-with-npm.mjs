/**
 * npm hands a signal only to the shell that it runs a script in, and some shells die without passing it on.
 * So when that shell has gone, this process stops as if it had been told to.
 */
export function stopWithNpm() {
  if (!['demo', 'start', 'hunt', 'dev'].includes(process.env.npm_lifecycle_event)) return;
  const shell = process.ppid;
  const watch = setInterval(() => {
    if (process.ppid === shell) return;
    clearInterval(watch);
    process.kill(process.pid, 'SIGTERM');
  }, 100).unref();
}
