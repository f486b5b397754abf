// Ports and channels. Each message is copied when posted and delivered by a job of its own.

import { enqueue } from '../core.js';
import { Array, Set } from '../intrinsics.js';
import { DOMException } from './dom-exception.js';
import { EventTarget, defineHandlers, fire, hideListeners } from './event-target.js';
import { MessageEvent } from './events.js';
import { create, expose, illegalConstructor, requireArguments, stateOf, states } from './idl.js';
import { platform } from './platform.js';

/** The fields of the event for `message`. Ports that are transferred stay the same objects. */
export function packMessage(message, options) {
  const transfer = [...(Array.isArray(options) ? options : (options?.transfer ?? []))];
  const ports = transfer.filter((item) => item instanceof MessagePort);
  const buffers = transfer.filter((item) => !ports.includes(item));
  return {
    data: globalThis.structuredClone(message, { transfer: buffers }),
    ports: Object.freeze(ports),
  };
}

export function queueMessage(target, fields) {
  function run() {
    if (!states.get(target)?.closed) fire(target, 'message', fields, MessageEvent);
  }
  enqueue(platform.queue, { origin: 'message', label: 'message', detail: 'postMessage', run });
}

function start(port) {
  const state = stateOf(port);
  state.started = true;
  for (const fields of state.held.splice(0)) queueMessage(port, fields);
}

export class MessagePort extends EventTarget {
  constructor() {
    super();
    illegalConstructor();
  }

  postMessage(message, options = undefined) {
    requireArguments('postMessage', arguments.length, 1);
    const fields = packMessage(message, options);
    const { other } = stateOf(this);
    if (!other) return;
    if (stateOf(other).started) queueMessage(other, fields);
    else stateOf(other).held.push(fields);
  }

  start() {
    start(this);
  }

  close() {
    const state = stateOf(this);
    if (state.other) stateOf(state.other).other = null;
    Object.assign(state, { other: null, closed: true });
    hideListeners(this);
  }
}
expose(MessagePort, { frames: ['postMessage', 'start', 'close'], prefix: 'port.' });
defineHandlers(MessagePort.prototype, ['message'], start);
defineHandlers(MessagePort.prototype, ['messageerror']);

export class MessageChannel {
  constructor() {
    const port1 = create(MessagePort, { held: [] });
    const port2 = create(MessagePort, { held: [], other: port1 });
    stateOf(port1).other = port2;
    states.set(this, { port1, port2 });
  }
}
expose(MessageChannel, { fields: ['port1', 'port2'] });

const openChannels = new Set();

export class BroadcastChannel extends EventTarget {
  constructor(name) {
    super();
    states.set(this, { name: `${name}` });
    openChannels.add(this);
  }

  postMessage(message) {
    if (stateOf(this).closed) throw new DOMException('The channel is closed.', 'InvalidStateError');
    const { data } = packMessage(message);
    for (const channel of openChannels) {
      if (channel !== this && channel.name === this.name) queueMessage(channel, packMessage(data));
    }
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
