// Each test file gets the product's modules and its globals afresh, as is usual in jest. The large libraries are
// loaded once for each worker, since V8 would spend much of the run warming them up again for every file.
import { createRequire } from 'node:module';
import vm from 'node:vm';
import { ModernFakeTimers } from '@jest/fake-timers';
import { ModuleMocker } from 'jest-mock';

/** The two files of Mongoose that are left out make its instance, so each test file has its own connection and settings. */
const LOADED_ONCE =
  /node_modules.(bson|luxon|mongodb|next|next-auth|sharp|zod|mongoose.lib(?!.(index|mongoose)\.js))[\\/]/;
const loadOnce = createRequire(import.meta.url);

const scripts = new Map();
const { compileFunction } = vm;

// A library that outlives a file must share its `Date` and `Array`, so modules run in this realm and not in a new one.
vm.compileFunction = (source, parameters, options) => {
  if (!options?.parsingContext) return compileFunction(source, parameters, options);
  const { filename } = options;
  if (LOADED_ONCE.test(filename)) return (module) => (module.exports = loadOnce(filename));
  if (scripts.get(filename)?.source !== source) {
    const code = `(function (${parameters}) {\n${source}\n})`;
    scripts.set(filename, { source, script: new vm.Script(code, { filename, lineOffset: -1 }) });
  }
  return scripts.get(filename).script.runInThisContext();
};

/** Returns the way to put the object's properties back as they are now. */
function remember(object) {
  const before = Object.getOwnPropertyDescriptors(object);
  return () => {
    for (const key of Reflect.ownKeys(object)) if (!(key in before)) Reflect.deleteProperty(object, key);
    Object.defineProperties(object, before);
  };
}

export default class Sandbox {
  global = globalThis;
  moduleMocker = new ModuleMocker(globalThis);
  #context = vm.createContext();
  #restorers = [globalThis, process.env].map(remember);

  constructor({ projectConfig }) {
    this.fakeTimersModern = new ModernFakeTimers({ config: projectConfig, global: globalThis });
  }

  async setup() {}
  exportConditions = () => ['node', 'node-addons'];
  getVmContext = () => this.#context;

  async teardown() {
    this.moduleMocker.restoreAllMocks();
    this.fakeTimersModern.dispose();
    for (const restore of this.#restorers) restore();
  }
}
