// All that the host APIs may ask of the runner. They give work a shape; the loop in C orders it.

import { JSON, Reflect, defineProperty } from './intrinsics.js';

/**
 * @typedef {object} Job One box.
 * @property {string} origin One of the origins in docs/trace.md.
 * @property {() => void} [run] What the loop calls. An exception goes to the `uncaught` hook.
 * @property {Function} [callback] The learner's function, which names the box.
 * @property {string} [label] Its name when there is no such function, such as `GET /users`.
 * @property {string} [detail] The API behind it, such as `setTimeout`.
 * @property {string} [fact] One of `cir_fact_names`, such as `xhr`.
 * @property {number} [from] The box that it comes out of, such as a listener.
 * @property {boolean} [isFrame] It goes on the stack itself, under whatever it calls.
 */

/**
 * @typedef {object} Hooks What the runner asks of the host. All are optional.
 * @property {() => void} start The host files are loaded, and the script is about to run.
 * @property {(error: unknown, where: {line: number, column: number, path: string, isModule: boolean}) => void} uncaught
 *   An exception escaped the script, a job or `invoke`.
 * @property {(promise: Promise<unknown>, reason: unknown) => void} rejected Rejected with no handler.
 * @property {(promise: Promise<unknown>) => void} handled Such a promise has now got one.
 * @property {() => boolean | void} drained
 *   A checkpoint emptied the queues. In Node.js, true asks for another round.
 * @property {() => void} scriptDone The script has returned or paused, before its checkpoint.
 * @property {(action: string, target: string, text: string) => void} input
 *   Runs as the task of a `// @at` line or of an input during playback.
 * @property {(time: number) => void} frame A frame begins, before its animation callbacks.
 * @property {() => object} paint Describes the page, in objects that it will not change.
 * @property {() => void} beforeScript The first task begins, and the snippet is next.
 * @property {() => void} runPage The first task, if the snippet is an HTML page or a worker has no code.
 * @property {(parcel: any) => void} receive Runs as the task of a message from another thread.
 * @property {(level: string, text: string, range: object, fact: string) => void} print
 *   Takes the place of `log`.
 * @property {(path: string) => {self: unknown, names: Record<string, unknown>, done: () => void}} commonJs
 *   Makes a script run as a function body with that `this` and those parameters.
 * @property {() => void} beforeExit Node.js: the loop has nothing left.
 * @property {() => number} exit Node.js: the run is ending; gives the exit code.
 */

/**
 * @typedef {object} Where Some of the learner's code.
 * @property {number} [start] With `end`: a stretch of the snippet. `text` is then what it decodes to.
 * @property {number} [end]
 * @property {string} [path] Or a file, relative to the snippet's folder, with its `text`.
 * @property {string} [text] With neither: code that was made while running, called `name`.
 * @property {string} [name]
 */

// Each runtime's loader.js has what the runner asks about modules. `from` is the importer's path.
// - `resolveImport(specifier, from)` gives a compiled module or a host file's path, or throws.
// - `importLater(specifier, from, settle)` does an `import()`, and calls `settle(hasFailed, value)`.
// - `fillImportMeta(meta, from)`
// In a worker, worker-scope.js is loaded in place of index.js. Its `open(parcel)` gives the
// `{where, as}` to run.

const { runner } = import.meta;

/**
 * The snippet's directives.
 * @type {{runtime: string, source: string, mode: string, name: string, html: string, thread: number,
 *   files: {name: string, text: string}[],
 *   routes: {url: string, status: number, delay: number, body: string}[]}}
 */
export const world = {};

// The runner calls this after the files in common/ have loaded, and before the runtime's do. As
// an export, it would make the engine resolve all the others.
runner.setHooks({ receiveWorld: (json) => Object.assign(world, JSON.parse(json)) });

export const {
  /** `(hooks: Partial<Hooks>)` Adds hooks, replacing any of the same name. */
  setHooks,
  /** `(path)` Evaluates a host file at once and returns its exports. Not for use while one loads. */
  load,

  /** `(queue, job): id` Puts a box at the back of a queue. */
  enqueue,
  /**
   * `(job, delay, queue = 'task', request, timeout): id` Holds a box in Web APIs, then queues it if
   * it has a `run`. With an infinite delay it stays, as a listener does, until `finishWait` or
   * `cancel`. `request` is what `timeRequest` in web/routes.js gives.
   */
  startWait,
  /** `(number, usual): ms` How long that request takes in this run. */
  requestDelay,
  /** `(id)` Ends a wait now. */
  finishWait,
  /**
   * `(job, delay, repeat, asked = delay): id` A timer under the runtime's own rules, `delay` being
   * the number that `asked` became.
   */
  startTimer,
  /**
   * `(id, isSpent = false)` Throws a box away, wherever it is. An id that is done is ignored. A
   * spent box is a listener that stays registered, though its event is not expected again.
   */
  cancel,
  /** `(id, keepsAlive)` Node.js: whether a box keeps the loop running. */
  setRef,
  /** `(id)` Node.js: starts the countdown of a waiting, queued or running timer again. */
  refreshTimer,
  /**
   * `(job, count, ms = 0, seats = 0): id` Node.js: one box for work that takes `count` trips of `ms`
   * to a thread pool of `seats`. 0 means the usual.
   */
  startTrips,
  /** `(): id` Node.js: the box of the next trip whose work the pool has done by now, or 0. */
  takeDoneTrip,
  /** `()` Node.js: a listener has dealt with an uncaught exception, and the loop carries on. */
  surviveThrow,
  /** `(): boolean` Whether the snippet is a module still paused at a top-level `await`. */
  isModulePending,
  /** `(): ms` Browser: when the latest frame began. */
  frameTime,
  /** `(job): id` Browser: a box for the next frame. */
  requestFrame,
  /** `(job, timeout): id` Browser: a box for when the loop is free. 0 is no timeout. */
  requestIdle,

  /**
   * `(callback, self, args, from): result` Calls the learner's function as a browser calls a
   * listener: an exception is reported, and if the stack is then empty, microtasks run.
   */
  invoke,
  /** `(error)` Reports an exception as uncaught. */
  report,

  /** `(where, as, detail)` Runs a `script` or a `module` as `invoke` runs a function. */
  runSource,
  /**
   * `(where, name, parameters, scopes): Function` The function of an `on…` attribute. It sees the
   * properties of `scopes`, from the outermost. A syntax error is thrown.
   */
  compileHandler,
  /**
   * `(where, as): {isModule}` Parses a `script`, a `module`, `commonjs`, or whichever of the last
   * two `node` would take it for. A syntax error is thrown.
   */
  compile,
  /** `(compiled, call, self, names)` Runs a script for `call`: as a function, if it has `names`. */
  runCompiled,
  /**
   * `(compiled, call, done)` Links and runs a module, and calls `done(hasFailed, value)` with its
   * exports or its error, at once if nothing in it awaits. An error in linking is thrown.
   */
  evaluateModule,
  /** `(names, evaluate): compiled` A module that exports those properties of `evaluate()`. */
  makeModule,
  /** `(queue): boolean` */
  isQueueEmpty,

  /**
   * `(box, parcel, delay, needsParent): thread` Starts a worker, as loop/cir-threads.h says. The
   * engine copies a parcel, so it may hold only data.
   */
  startThread,
  /** `(): thread` The number that the next worker will have. */
  nextThread,
  /** `(thread, parcel, event, shown)` Sends a box to that thread's `receive` hook. */
  post,
  /** `(thread)` */
  terminate,
  /** `(thread): number` */
  exitCodeOf,
  /** `(key, text): string | 0` Reads a text that all threads see, or sets it if one is given. */
  sharedText,
  /** `(view, offset, ms): boolean` Blocks on a byte of shared memory. False if the time ran out. */
  waitAt,
  /** `(view, offset, count): number` Wakes those that wait on it. */
  notifyAt,

  /** `(): ms` The clock, free of charge. */
  now,
  /** `(): ms` The clock as the learner reads it, so that a busy wait ends. */
  readClock,
  /** `(ms)` Lets time pass with the stack busy. */
  block,

  /** `(level, text, fact)` Prints one console entry. With `open-line`, no line end follows it. */
  log,
  /** `(text, error, promise)` Prints an error that nothing caught, or a promise's rejection. */
  logUncaught,
  /** `(level, text, range, fact)` Prints an entry that comes from another thread's code. */
  logFrom,
  /** `(error): range` Where the uncaught error that is being reported was thrown. */
  whereThrown,
  /** `(name, text)` Records that `alert`, `confirm` or `prompt` is showing `text`. */
  noteDialog,
  /** `(label, text, detail, fact)` Records one of the notes in docs/trace.md. */
  note,
  /**
   * `(side, isLast)` Records a `buffer` with those fields, and gives `side` an `id` and a `range` if
   * it has none. Of a folded loop's, only the first few are kept, and those that are `isLast`.
   */
  noteBuffer,
  /** `(): range` The snippet's code that is running, to keep for a `buffer`. */
  whereAmI,
  /** `(node, label, text)` Records a change to the DOM and asks for a frame. */
  pageChanged,
  /** `()` Records a `paint` now, outside a frame: the page as it is before the script. */
  paintNow,
  /** `(reason, code, text)` Ends the run on the spot, or in a worker that thread. */
  end,

  /** `(args): string` Node.js's `util.format`. */
  format,
  /** `(value, options): string` Node.js's `util.inspect`. */
  inspect,
  /** `(value): string` The engine's class of an object, such as `Map`, `Error` or `Proxy`. */
  classOf,
  /** `(buffer)` Empties an `ArrayBuffer`, as a transfer does. */
  detachBuffer,
  /**
   * `(name, isGlobal): string` What the snippet's text does with a global or a property: `used`,
   * `tested` for a value, `sought` with `in`, or undefined if it does not name it as code.
   */
  usageOf,
  /** `(markup): string` Markup as cir-html.h describes it. */
  parseHtml,
  /** `(operation, digest, key, data, length, n, r, p): string | 0` See crypto/cir-crypto.h. */
  computeCrypto,
  /** `(format, level, base64): string` See crypto/cir-zlib.h. */
  convertZlib,
  /** `(path): string` What is beside the opened file, as JSON. common/files.js is its one user. */
  lookUpNeighbour,
  /** `(name): number` One of the numbers in trace/cir-numbers.h, without its `CIR_`. */
  sharedNumber,
} = runner;

const { enter, leave } = runner;
const { apply } = Reflect;

/** False while the loop runs jobs unrecorded, when calling the tracer would only cost time. */
export let isTraced = true;
export const setTraced = (value) => (isTraced = value);

/**
 * Wraps `body` so that a call from the learner's code is a frame named `label`. The tracer goes by
 * its `role`, if it has one: `then`, `catch`, `finally`, `resolve`, `combine`, `promise` for the
 * other methods of `Promise`, `clears` for `clearTimeout` and its kin,
 * or `synchronous-api` for a Web API that learners expect to wait.
 */
export function builtin(label, body, role) {
  const { wrapper } = {
    wrapper(...args) {
      if (!isTraced) return apply(body, this, args);
      const call = enter(label, args, role);
      let result;
      try {
        result = apply(body, this, args);
        return result;
      } finally {
        leave(call, result);
      }
    },
  };
  defineProperty(wrapper, 'name', { value: label.slice(label.lastIndexOf('.') + 1) });
  defineProperty(wrapper, 'length', { value: body.length });
  return wrapper;
}

/** Adds properties as the language adds its own: writable, and hidden from `for…in`. */
export function define(owner, properties) {
  for (const key of Reflect.ownKeys(properties)) {
    defineProperty(owner, key, { value: properties[key], writable: true, configurable: true });
  }
}

/** Adds the named exports of a host file to `owner`, loading the file on first use. */
export function defineLazily(owner, path, names) {
  for (const name of names) {
    const settle = (value) => {
      defineProperty(owner, name, { value, writable: true, configurable: true });
      return value;
    };
    defineProperty(owner, name, {
      get: () => settle(load(path)[name]),
      set: settle,
      configurable: true,
    });
  }
}
