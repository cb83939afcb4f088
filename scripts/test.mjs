// Every check of the project, from a fresh clone. A step that fails does not stop the others.
// With --quick: types, lint of what is not committed, the tests that need no database, and any tests named after it.
import { execFileSync } from 'node:child_process';
import { closeSync, existsSync, mkdirSync, openSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { installBrowser, installOtherEngines, PLAYWRIGHT } from './setup/install-browser.mjs';
import { installMongod } from './setup/install-mongod.mjs';
import { installPackages } from './setup/install.mjs';
import { root, say, succeeds } from './setup/shell.mjs';

const reports = join(root, '.cache', 'test');
const steps = [];
const untested = [];

async function run(name, args, options) {
  say(`${name}: started.`);
  const startedAt = Date.now();
  const ok = await succeeds(process.execPath, args, options);
  const step = { name, ok, seconds: Math.round((Date.now() - startedAt) / 1000), passed: 0, failed: 0 };
  steps.push(step);
  return step;
}

/** A step that runs beside others, so its output is held back and shown only if it fails. */
async function check(name, args) {
  const logFile = join(reports, `${name}.log`);
  const log = openSync(logFile, 'w');
  const { ok } = await run(name, args, { stdio: ['ignore', log, log], yields: true });
  closeSync(log);
  say(ok ? `${name}: passed.` : `${name}: FAILED.\n${readFileSync(logFile, 'utf8')}`);
  return ok;
}

/** A test runner, whose JSON report says how many tests passed and failed. */
async function suite(name, { args, env, report, count }) {
  const step = await run(name, args, { env: { ...process.env, ...env }, stdio: ['ignore', 1, 1] });
  if (existsSync(report)) Object.assign(step, count(JSON.parse(readFileSync(report, 'utf8'))));
}

function jest(paths = []) {
  const report = join(reports, 'jest.json');
  const workers = Math.min(availableParallelism(), 6);
  return suite('jest', {
    args: [
      'node_modules/jest/bin/jest.js',
      `--maxWorkers=${workers}`,
      '--json',
      `--outputFile=${report}`,
      ...paths,
    ],
    report,
    count: (json) => ({ passed: json.numPassedTests, failed: json.numFailedTests }),
  });
}

function playwright() {
  const report = join(reports, 'playwright.json');
  return suite('Playwright', {
    args: [PLAYWRIGHT, 'test', '--reporter=list,json'],
    env: { PLAYWRIGHT_JSON_OUTPUT_FILE: report },
    report,
    count: ({ stats }) => ({ passed: stats.expected, failed: stats.unexpected }),
  });
}

const checkTypes = () => check('Types', ['node_modules/typescript/bin/tsc', '--noEmit']);

/** A file that passed is checked again when it, the tool or its settings have changed. */
const cacheOf = (tool) => ['--cache', '--cache-strategy=content', `--cache-location=.cache/${tool}.json`];

async function checkStyle(paths) {
  await check('ESLint', [
    'node_modules/eslint/bin/eslint.js',
    '--max-warnings=0',
    ...cacheOf('eslint'),
    '--no-warn-ignored',
    '--pass-on-no-patterns',
    ...paths,
  ]);
  await check('Prettier', [
    'node_modules/prettier/bin/prettier.cjs',
    '--check',
    ...cacheOf('prettier'),
    '--ignore-unknown',
    'package.json',
    ...paths,
  ]);
}

/** One after the other, since apt runs only once at a time. */
async function installBrowsers() {
  await installBrowser();
  untested.push(...(await installOtherEngines()));
}

async function checkEverything() {
  // The downloads wait on the network, so the build runs meanwhile.
  const [isBuilt] = await Promise.all([
    check('Build', ['scripts/build.mjs']),
    installBrowsers(),
    installMongod(),
  ]);
  // After the build, which writes the types of the routes. These fill the moments in which the tests wait.
  const checked = checkTypes().then(() => checkStyle(['.']));
  await jest();
  if (isBuilt) await playwright();
  await checked;
}

async function checkQuickly(named) {
  const git = (...args) => execFileSync('git', [...args, '-z'], { cwd: root, encoding: 'utf8' }).split('\0');
  const uncommitted = [
    ...git('diff', 'HEAD', '--name-only', '--diff-filter=d'),
    ...git('ls-files', '--others', '--exclude-standard'),
  ];
  const withoutDatabase = readdirSync(join(root, 'tests'), { recursive: true })
    .map((file) => join('tests', file))
    .filter(
      (file) =>
        /\.test\.tsx?$/.test(file) &&
        !/Database\(|from 'typescript'/.test(readFileSync(join(root, file), 'utf8')),
    );
  await Promise.all([
    checkTypes(),
    checkStyle(uncommitted.filter(Boolean)),
    jest([...withoutDatabase, ...named]),
  ]);
}

await installPackages();
rmSync(reports, { recursive: true, force: true });
mkdirSync(reports, { recursive: true });
const [mode, ...named] = process.argv.slice(2);
await (mode === '--quick' ? checkQuickly(named) : checkEverything());

console.log();
for (const { name, ok, seconds } of steps)
  console.log(`${name.padEnd(12)}${ok ? 'ok' : 'FAILED'} in ${seconds} s`);
for (const sentence of untested) console.log(sentence);
const passed = steps.reduce((sum, step) => sum + step.passed, 0);
// A step that fails with no test to blame counts as one failure.
const failed = steps.reduce((sum, step) => sum + (step.ok ? 0 : step.failed || 1), 0);
console.log(`${passed} passed, ${failed} failed`);
process.exitCode = failed > 0 ? 1 : 0;
