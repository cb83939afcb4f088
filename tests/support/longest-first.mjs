import path from 'node:path';
import Sequencer from '@jest/test-sequencer';

/** Short files that run long. In a fresh clone jest goes by size, and would leave one worker alone with them at the end. */
const LONGEST = ['access/access', 'results/recount', 'hosting/crowd', 'demo/sample-campus'];

const isLong = (test) => LONGEST.some((name) => test.path.endsWith(path.normalize(`${name}.test.ts`)));

export default class LongestFirst extends Sequencer {
  sort(tests) {
    return super.sort(tests).sort((first, second) => isLong(second) - isLong(first));
  }
}
