// Lighthouse's mobile run over the demo's front page, lobby and play screen. Only loopback resolves, so no map tile loads.
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { type BrowserContext, chromium } from '@playwright/test';
import lighthouse, { type Result } from 'lighthouse';
import { removeFolder, scratchFolder, startApp } from '@/e2e/support/app';
import { launchOptions } from '@/e2e/support/browser';

const RUNS = 3;
const LEAST = { performance: 85, accessibility: 100 };
const CATEGORIES = ['performance', 'accessibility'] as const;
type Category = (typeof CATEGORIES)[number];

const scoreOf = (report: Result, category: Category): number =>
  Math.round(100 * (report.categories[category]?.score ?? 0));

async function audit(url: string, port: number): Promise<Result> {
  const report = (await lighthouse(url, { port, onlyCategories: [...CATEGORIES], logLevel: 'error' }))?.lhr;
  if (!report || report.runtimeError)
    throw new Error(`${url} could not be audited: ${report?.runtimeError?.message}`);
  if (report.finalDisplayedUrl !== url) throw new Error(`${url} led to ${report.finalDisplayedUrl}.`);
  return report;
}

/** The run with the median performance score. */
async function measure(url: string, port: number): Promise<Result> {
  const reports: Result[] = [];
  while (reports.length < RUNS) reports.push(await audit(url, port));
  return reports.sort((a, b) => scoreOf(a, 'performance') - scoreOf(b, 'performance'))[
    (RUNS - 1) / 2
  ] as Result;
}

async function post(browser: BrowserContext, url: string, data: object): Promise<void> {
  const answer = await browser.request.post(url, { data });
  if (!answer.ok()) throw new Error(`POST ${url} answered ${answer.status()}.`);
}

async function measurePages(
  app: Awaited<ReturnType<typeof startApp>>,
  profile: string,
): Promise<Record<string, Result>> {
  const browser = await chromium.launchPersistentContext(
    profile,
    launchOptions(['--remote-debugging-port=0']),
  );
  try {
    const port = parseInt(await readFile(join(profile, 'DevToolsActivePort'), 'utf8'));
    const front = await measure(`${app.url}/`, port);
    const hunt = await app.db().collection('competitions').findOne({ name: 'Dragon Duck' });
    const path = `/competitions/${hunt?._id}`;
    await post(browser, `${app.url}/api/v1/demo/sign-in`, { role: 'player' });
    const lobby = await measure(app.url + path, port);
    await post(browser, `${app.url}/api/v1${path}/clues`, {});
    return {
      'Front page': front,
      Lobby: lobby,
      'Play screen': await measure(`${app.url}${path}/play`, port),
    };
  } finally {
    await browser.close();
  }
}

function figuresOf(report: Result): object {
  const value = (id: string): number => report.audits[id]?.numericValue ?? NaN;
  return {
    ...Object.fromEntries(CATEGORIES.map((category) => [category, scoreOf(report, category)])),
    'first paint, ms': Math.round(value('first-contentful-paint')),
    'largest paint, ms': Math.round(value('largest-contentful-paint')),
    'blocking, ms': Math.round(value('total-blocking-time')),
    'layout shift': Number(value('cumulative-layout-shift').toFixed(3)),
  };
}

function shortfallsOf(page: string, report: Result): string[] {
  return CATEGORIES.filter((category) => scoreOf(report, category) < LEAST[category]).map((category) => {
    const causes = report.categories[category]?.auditRefs.filter(
      ({ id, weight }) => weight > 0 && (report.audits[id]?.score ?? 1) < 0.9,
    );
    return `${page}: ${category} under ${LEAST[category]} (${causes?.map(({ id }) => id).join(', ')})`;
  });
}

const [app, profile] = [await startApp({ command: 'demo', smtp: false }), await scratchFolder()];
try {
  const reports = Object.entries(await measurePages(app, profile));
  console.log(`Lighthouse, mobile: the median of ${RUNS} runs`);
  console.table(Object.fromEntries(reports.map(([page, report]) => [page, figuresOf(report)])));
  const shortfalls = reports.flatMap(([page, report]) => shortfallsOf(page, report));
  console.log(shortfalls.map((line) => `MISSED ${line}`).join('\n') || 'Every target is met.');
  if (shortfalls.length > 0) process.exitCode = 1;
} finally {
  await app.dispose();
  await removeFolder(profile);
}
