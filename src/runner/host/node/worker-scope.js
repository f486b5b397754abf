// What a worker of Node.js has besides the main thread's globals, and how it starts and fails.

import { reseed } from '../common/clock.js';
import { FOLDER, absolute, findFile, noteMissingFile } from '../common/files.js';
import { structuredClone } from '../common/structured-clone.js';
import { classOf, inspect, load, setHooks, world } from '../core.js';
import { create } from '../web/idl.js';
import { MessagePort } from '../web/messaging.js';
import { deliver, notify, receivers, send, unpack } from '../web/threads.js';
import './index.js';
import { ending, process } from './lifecycle.js';
import { findModule, formatOf } from './resolution.js';
import { self } from './worker-self.js';

/** @type {(entry: {url?: string, path?: string, text?: string, label: string}) => object | undefined} */
function findEntry({ url, path: written, text, label }) {
  if (url) return { where: load('web/addresses.js').findCode(url, ''), as: 'module' };
  if (written === undefined) return { where: { name: label, text }, as: 'node' };
  const path = findModule(absolute(written), `${FOLDER}/${world.name}`, 'require');
  if (path) {
    const where = { path: path.slice(FOLDER.length + 1), text: findFile(path)?.text };
    return { where, as: where.path === world.name ? world.mode || 'node' : formatOf(path) };
  }
  setHooks({
    runPage() {
      notify(self.parent, { type: 'online' });
      noteMissingFile(written);
      throw Object.assign(new Error(`Cannot find module '${absolute(written)}'`), {
        code: 'MODULE_NOT_FOUND',
      });
    },
  });
  return undefined;
}

/** @type {(parcel: {entry: any, packed: any, parent: number}) => object | undefined} */
export function open({ entry, packed, parent }) {
  const { workerData, environment, env, argv } = unpack(packed).data;
  /** @type {(data: unknown, options?: object) => void} */
  const sendUp = (data, options) => send(parent, { type: 'worker' }, data, options);
  const parentPort = create(MessagePort, {
    name: 'parentPort',
    held: [],
    remote: { send: sendUp, close() {} },
  });
  Object.assign(self, { parent, parentPort, workerData, environment });
  Object.assign(Object(process).env, env);
  Object(process).argv.splice(
    1,
    Infinity,
    entry.path ? absolute(entry.path) : entry.label,
    ...argv,
  );
  return findEntry(entry);
}

/** @type {(error: any) => void} The parent gets a copy, with its own properties too. */
function sendError(error) {
  const isError = Object(error) === error && classOf(error).endsWith('Error');
  try {
    const fields = isError && structuredClone({ ...error });
    notify(self.parent, { type: 'error', fields, name: isError && `${error.name}` }, error);
  } catch {
    notify(self.parent, { type: 'error' }, isError ? error : inspect(error));
  }
}

reseed(world.thread);
Object.assign(ending, { sendError });
receivers.parent = (message) => deliver(self.parentPort, message);

setHooks({
  beforeScript: () => notify(self.parent, { type: 'online' }),
  // A worker's output goes through its parent's loop.
  /** @type {(level: string, text: string, range?: object, fact?: string) => void} */
  print: (level, text, range, fact) =>
    notify(self.parent, { type: 'stdout', level, range: range && { ...range }, fact }, text),
});
