// Messages between threads. The engine copies data; errors and ports travel as markers in it.

import { cloneWith, newError } from '../common/structured-clone.js';
import { classOf, define, post, setHooks, sharedText, world } from '../core.js';
import { Map, Set } from '../intrinsics.js';
import { DOMException } from './dom-exception.js';
import { create, stateOf } from './idl.js';
import {
  MessagePort,
  closePort,
  fireMessage,
  openChannels,
  packMessage,
  sortTransfer,
} from './messaging.js';

/**
 * @typedef {{data: any, ports: any[]}} Message
 * @typedef {Message & {markers: object[]}} Packed
 * @typedef {{type: string, [field: string]: any}} Heading What the receiver is to do with it.
 */

/** @type {Map<string, object>} The ports here whose other end may be elsewhere, by their ids. */
const linked = new Map();
let lastPort = 0;

/** @type {(id: string) => number} */
const threadOfPort = (id) => Number(sharedText(`port ${id}`));

/** @type {(port: object) => string} */
const idOf = (port) => (stateOf(port).id ??= `${world.thread}.${++lastPort}`);

/** @type {(port: object, otherId: string) => void} */
function link(port, otherId) {
  const state = stateOf(port);
  linked.set(idOf(port), port);
  sharedText(`port ${state.id}`, `${world.thread}`);
  state.other = null;
  state.remote = {
    id: otherId,
    send: (/** @type {unknown} */ data, /** @type {any} */ options) =>
      send(threadOfPort(otherId), { type: 'port', to: otherId }, data, options),
    close: () => notify(threadOfPort(otherId), { type: 'close', to: otherId }),
  };
  state.onChange?.(port);
}

/** @type {(port: object, thread: number) => void} */
function sendAway(port, thread) {
  const state = stateOf(port);
  if (state.other) link(state.other, idOf(port));
  linked.delete(state.id);
  sharedText(`port ${state.id}`, `${thread}`);
  closePort(port);
}

/** @type {(thread: number, data: unknown, options?: any) => Packed} Does the transfers. */
export function pack(thread, data, options) {
  const { ports, buffers } = sortTransfer(options);
  const leaving = new Set(ports);
  /** @type {object[]} */
  const markers = [];

  /** @type {(value: any, clone: Function) => object | undefined} */
  function describe(value, clone) {
    if (leaving.has(value)) {
      const { other, remote, held } = stateOf(value);
      for (const port of held.flatMap((/** @type {Message} */ each) => each.ports))
        leaving.add(port);
      return { id: idOf(value), otherId: other ? idOf(other) : remote?.id, held: clone(held) };
    }
    const isDom = value instanceof DOMException;
    if (!isDom && !classOf(value).endsWith('Error')) return undefined;
    const cause = Object.hasOwn(value, 'cause') ? { cause: clone(value.cause) } : {};
    return {
      isDom,
      name: `${value.name}`,
      own: { message: `${value.message}`, stack: `${value.stack}`, ...cause },
    };
  }

  const copy = cloneWith(
    { data, ports },
    buffers,
    (/** @type {any} */ value, /** @type {Function} */ clone) => {
      const marker = describe(value, clone);
      if (marker) markers.push(marker);
      return marker;
    },
  );
  for (const port of leaving) sendAway(port, thread);
  return { ...copy, markers };
}

/** @type {(marker: any, clone: Function) => object} */
function revive({ id, otherId, held, isDom, name, own }, clone) {
  if (isDom) return new DOMException(own.message, name);
  if (own) {
    const error = newError(name);
    define(error, clone(own));
    return error;
  }
  const port = create(MessagePort, { id, held: clone(held) });
  if (otherId) link(port, otherId);
  return port;
}

/** @type {(packed: Packed) => Message} */
export function unpack({ data, ports, markers }) {
  const known = new Set(markers);
  /** @type {(value: object, clone: Function) => object | undefined} */
  const substitute = (value, clone) => (known.has(value) ? revive(value, clone) : undefined);
  const message = known.size > 0 ? cloneWith({ data, ports }, [], substitute) : { data, ports };
  Object.freeze(message.ports);
  return message;
}

/** @type {(thread: number, heading: Heading, data: unknown, options?: any) => void} `postMessage`. */
export function send(thread, heading, data, options) {
  const packed = pack(thread, data, options);
  const shown = packed.markers.length > 0 ? data : packed.data;
  post(thread, { ...heading, sender: world.thread, packed }, 'message', shown);
}

/** @type {(thread: number, heading: Heading, ...data: unknown[]) => void} The runtime's own word. */
export function notify(thread, heading, ...data) {
  const packed = pack(thread, data[0]);
  post(thread, { ...heading, sender: world.thread, packed }, heading.type, ...data);
}

/** @type {(port: object, message: Message) => void} */
export function deliver(port, message) {
  if (stateOf(port).started) fireMessage(port, message);
  else stateOf(port).held.push(message);
}

/** @type {Record<string, (message: Message, heading: Heading) => void>} By the heading's type. */
export const receivers = {
  port(message, { to }) {
    const port = linked.get(to);
    if (port) deliver(port, message);
    // It may have moved on since this was sent.
    else if (threadOfPort(to) !== world.thread)
      send(threadOfPort(to), { type: 'port', to }, message.data, message.ports);
  },

  close(_, { to }) {
    const port = linked.get(to);
    if (!port) return;
    Object.assign(stateOf(port), { remote: undefined, isAbandoned: true }).onChange?.(port);
  },

  broadcast({ data }, { name }) {
    for (const channel of [...openChannels])
      if (channel.name === name) fireMessage(channel, packMessage(data));
  },
};

setHooks({
  receive: (/** @type {Heading} */ parcel) => receivers[parcel.type](unpack(parcel.packed), parcel),
});
