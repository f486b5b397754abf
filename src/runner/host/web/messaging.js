// Ports and channels. Each message is copied when posted and delivered by a job of its own.

import { cloneWith } from '../common/structured-clone.js';
import { enqueue, load, sharedText, world } from '../core.js';
import { Array, Set } from '../intrinsics.js';
import { addEmitterMethods } from '../node/ports.js';
import { DOMException } from './dom-exception.js';
import { EventTarget, defineHandlers, fire, hideListeners } from './event-target.js';
import { MessageEvent } from './events.js';
import { create, expose, illegalConstructor, requireArguments, stateOf, states } from './idl.js';
import { platform } from './platform.js';

export function sortTransfer(options) {
  const transfer = [...(Array.isArray(options) ? options : (options?.transfer ?? []))];
  const ports = transfer.filter((item) => item instanceof MessagePort);
  return { ports, buffers: transfer.filter((item) => !ports.includes(item)) };
}

/** The fields of the event for `message`. Ports that are transferred stay the same objects. */
export function packMessage(message, options) {
  const { ports, buffers } = sortTransfer(options);
  return {
    data: cloneWith(message, buffers, (value) => (ports.includes(value) ? value : undefined)),
    ports: Object.freeze(ports),
  };
}

export function fireMessage(target, fields) {
  if (!states.get(target)?.closed) fire(target, 'message', fields, MessageEvent);
}

export function queueMessage(target, fields) {
  const run = () => fireMessage(target, fields);
  enqueue(platform.queue, { origin: 'message', label: 'message', detail: 'postMessage', run });
}

function start(port) {
  const state = stateOf(port);
  state.started = true;
  for (const fields of state.held.splice(0)) queueMessage(port, fields);
  state.onChange?.(port);
}

/** Ends one side of a channel. */
export function closePort(port) {
  const state = stateOf(port);
  if (state.closed) return;
  Object.assign(state, { other: null, remote: undefined, closed: true });
  hideListeners(port);
  state.onChange?.(port);
}

/** A port has the `other` end in this thread, or else a `remote` one with `send` and `close`. */
export class MessagePort extends EventTarget {
  constructor() {
    super();
    illegalConstructor();
  }

  postMessage(message, options = undefined) {
    requireArguments('postMessage', arguments.length, 1);
    const { other, remote } = stateOf(this);
    if (remote) {
      remote.send(message, options);
      return;
    }
    const fields = packMessage(message, options);
    if (!other) return;
    if (stateOf(other).started) queueMessage(other, fields);
    else stateOf(other).held.push(fields);
  }

  start() {
    start(this);
  }

  close() {
    const { other, remote } = stateOf(this);
    if (other) Object.assign(stateOf(other), { other: null, isAbandoned: true });
    remote?.close();
    closePort(this);
    if (other) stateOf(other).onChange?.(other);
  }
}
expose(MessagePort, { frames: ['postMessage', 'start', 'close'], prefix: 'port.' });
defineHandlers(MessagePort.prototype, ['message'], (port) => onListen(port));
defineHandlers(MessagePort.prototype, ['messageerror']);
const onListen = world.runtime === 'node' ? addEmitterMethods(MessagePort, start) : start;

export class MessageChannel {
  constructor() {
    const port1 = create(MessagePort, { held: [] });
    const port2 = create(MessagePort, { held: [], other: port1 });
    stateOf(port1).other = port2;
    states.set(this, { port1, port2 });
  }
}
expose(MessageChannel, { fields: ['port1', 'port2'] });

export const openChannels = new Set();

/** The threads that have had a channel of that name. */
const threadsOf = (name) =>
  (sharedText(`channel ${name}`) || '').split(' ').filter(Boolean).map(Number);

export class BroadcastChannel extends EventTarget {
  constructor(name) {
    super();
    states.set(this, { name: `${name}` });
    openChannels.add(this);
    sharedText(`channel ${name}`, [...new Set([...threadsOf(name), world.thread])].join(' '));
  }

  postMessage(message) {
    if (stateOf(this).closed) throw new DOMException('The channel is closed.', 'InvalidStateError');
    const { data } = packMessage(message);
    for (const channel of openChannels) {
      if (channel !== this && channel.name === this.name) queueMessage(channel, packMessage(data));
    }
    for (const to of threadsOf(this.name).filter((thread) => thread !== world.thread))
      load('web/threads.js').send(to, { type: 'broadcast', name: this.name }, data);
  }

  close() {
    stateOf(this).closed = true;
    openChannels.delete(this);
    hideListeners(this);
  }
}
expose(BroadcastChannel, {
  fields: ['name'],
  frames: ['postMessage', 'close'],
  prefix: 'channel.',
});
defineHandlers(BroadcastChannel.prototype, ['message', 'messageerror']);
