// Jest's usual sandbox, a new one for each test file, without two costs that were a third of the run.
import vm from 'node:vm';
import { TestEnvironment } from 'jest-environment-node';

/** No test replaces these. `Date` and the timers are left out, because tests do. */
const BUILT_INS = `Array, ArrayBuffer, BigInt, Boolean, Buffer, Error, Function, JSON, Map, Math, Number, Object,
  Promise, Reflect, RegExp, Set, String, Symbol, Uint8Array, WeakMap, WeakSet, process`;

const scripts = new Map();
const { compileFunction } = vm;

// Jest compiles every module again for each test file. A script is compiled once, and runs in any sandbox.
vm.compileFunction = (source, parameters, options) => {
  if (!options?.parsingContext) return compileFunction(source, parameters, options);
  const { filename, parsingContext } = options;
  if (scripts.get(filename)?.source !== source) {
    const code = `(function (${parameters}) {\n${source}\n})`;
    scripts.set(filename, { source, script: new vm.Script(code, { filename, lineOffset: -1 }) });
  }
  return scripts.get(filename).script.runInContext(parsingContext);
};

export default class Sandbox extends TestEnvironment {
  async setup() {
    await super.setup();
    // Each read of a global passes through a proxy, which a constant of the same name does not.
    vm.runInContext(`const { ${BUILT_INS} } = globalThis;`, this.context);
  }
}
