import nextJest from 'next/jest.js';
import { installMongod } from './scripts/setup/install-mongod.mjs';

/** Packages that ship only as ES modules, which jest must transform before it can load them. */
const ESM_ONLY = [
  'agenda',
  'client-zip',
  'flatqueue',
  'fontkit',
  'brotli',
  'dfa',
  'unicode-properties',
  'unicode-trie',
  '@agendajs',
  'htmlparser2',
  'entities',
  'shpjs',
  'parsedbf',
  'but-unzip',
  'uuid',
  'web-push',
  'https-proxy-agent',
  'agent-base',
  'proxy-agent-negotiate',
];

const withNext = nextJest({ dir: import.meta.dirname })({
  roots: ['<rootDir>/tests'],
  testRegex: '\\.test\\.tsx?$',
  moduleNameMapper: {
    '^@/(.*)$': '<rootDir>/$1',
    // These two have no CommonJS build that runs in Node.
    '^shpjs$': '<rootDir>/node_modules/shpjs/lib/index.js',
    '^but-unzip$': '<rootDir>/node_modules/but-unzip/index.node.min.mjs',
  },
  globalSetup: '<rootDir>/tests/support/start-mongod.mjs',
  globalTeardown: '<rootDir>/tests/support/stop-mongod.mjs',
  testEnvironment: '<rootDir>/tests/support/sandbox.mjs',
  setupFiles: ['<rootDir>/tests/support/environment.ts'],
  testSequencer: '<rootDir>/tests/support/longest-first.mjs',
  testTimeout: 60_000,
  workerIdleMemoryLimit: '1500MB',
});

export default async function config() {
  await installMongod();
  return { ...(await withNext()), transformIgnorePatterns: [`/node_modules/(?!(${ESM_ONLY.join('|')})/)`] };
}
