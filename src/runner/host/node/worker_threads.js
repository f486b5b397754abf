// `node:worker_threads`.

import { FOLDER, absolute } from '../common/files.js';
import {
  builtin,
  define,
  exitCodeOf,
  logFrom,
  nextThread,
  setRef,
  startThread,
  startWait,
  terminate,
  world,
} from '../core.js';
import { Map, Promise, Symbol, defineProperty } from '../intrinsics.js';
import { stateOf, states } from '../web/idl.js';
import { notify, pack, receivers, send } from '../web/threads.js';
import { HostEmitter } from './emitter.js';
import { codedError, invalidType } from './errors.js';
import { moduleObject } from './exports.js';
import process from './process.js';
import { self } from './worker-self.js';
import * as namespace from './worker_threads.js';

export { BroadcastChannel, MessageChannel, MessagePort } from '../web/messaging.js';

/** How long a worker takes to start. Real Node.js has no fixed figure. */
const START_MS = 20;

export const isMainThread = world.thread === 0;
export const threadId = world.thread;
export const { parentPort, workerData } = self;
export const SHARE_ENV = Symbol.for('nodejs.worker_threads.SHARE_ENV');

/** @type {(key: unknown) => unknown} */
export const getEnvironmentData = (key) => self.environment.get(key);

/** @type {(key: unknown, value: unknown) => void} */
export const setEnvironmentData = (key, value) => void self.environment.set(key, value);

/** @type {Map<number, Worker>} */
const workers = new Map();

/** @type {(file: any, isCode: boolean) => {label: string, url?: string, path?: string, text?: string}} */
function describeEntry(file, isCode) {
  if (isCode && typeof file === 'string') return { label: '[worker eval]', text: file };
  if (file?.protocol === 'data:') return { label: 'data', url: file.href };
  if (file?.protocol !== 'file:' && typeof file !== 'string')
    throw invalidType('filename', 'of type string or an instance of URL', file);
  const written = typeof file === 'string' ? file : decodeURIComponent(file.pathname);
  if (!/^\.{0,2}\//.test(written)) {
    const message =
      'The worker script or module filename must be an absolute path or a relative path ' +
      `starting with './' or '../'. Received "${written}"`;
    throw codedError(TypeError, 'ERR_WORKER_PATH', message);
  }
  return { label: absolute(written).replace(`${FOLDER}/`, ''), path: written };
}

/** @param {Worker} worker */
function announceExit(worker) {
  const state = stateOf(worker);
  state.hasExited = true;
  worker.emit('exit', exitCodeOf(state.thread));
  worker.removeAllListeners();
}

/** @type {(worker: Worker) => (file: unknown, options?: any) => void} */
const starter =
  (worker) =>
  (file, options = {}) => {
    const entry = describeEntry(file, options.eval);
    const env = {
      ...(typeof options.env === 'object' && options.env ? options.env : Object(process).env),
    };
    const data = {
      workerData: options.workerData,
      environment: self.environment,
      env,
      argv: (options.argv ?? []).map(String),
    };
    const packed = pack(nextThread(), data, options.transferList);
    const run = () => announceExit(worker);
    const box = startWait(
      { origin: 'worker', label: options.name || entry.label, detail: 'Worker', run },
      Infinity,
      'poll',
    );
    const thread = startThread(box, { entry, packed, parent: world.thread }, START_MS, false);
    states.set(worker, { thread, box });
    workers.set(thread, worker);
  };

export class Worker extends /** @type {any} */ (HostEmitter) {
  /** @param {[file: unknown, options?: object]} args */
  constructor(...args) {
    super();
    builtin('new Worker', starter(this))(...args);
  }

  get threadId() {
    return stateOf(this).hasExited ? -1 : stateOf(this).thread;
  }

  /** @type {(message: unknown, transfer?: object) => void} */
  postMessage(message, transfer) {
    send(stateOf(this).thread, { type: 'parent' }, message, transfer);
  }

  terminate() {
    if (stateOf(this).hasExited) return Promise.resolve();
    this.ref();
    terminate(stateOf(this).thread);
    return new Promise((resolve) => this.once('exit', resolve));
  }

  ref() {
    setRef(stateOf(this).box, true);
  }

  unref() {
    setRef(stateOf(this).box, false);
  }
}
for (const name of /** @type {const} */ (['postMessage', 'terminate'])) {
  const value = builtin(`worker.${name}`, Worker.prototype[name]);
  defineProperty(Worker.prototype, name, { value });
}

receivers.worker = ({ data }, { sender }) => workers.get(sender)?.emit('message', data);
receivers.online = (_, { sender }) => workers.get(sender)?.emit('online');

receivers.error = ({ data }, { sender, fields, name }) => {
  if (fields) Object.assign(data, fields);
  if (name && data.name !== name) define(data, { name });
  workers.get(sender)?.emit('error', data);
};

receivers.stdout = ({ data }, { level, range, fact }) =>
  isMainThread
    ? logFrom(level, data, range, fact)
    : notify(self.parent, { type: 'stdout', level, range, fact }, data);

export default moduleObject(
  namespace,
  'worker_threads.',
  'markAsUntransferable moveMessagePortToContext postMessageToThread receiveMessageOnPort',
);
