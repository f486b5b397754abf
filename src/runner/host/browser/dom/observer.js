// `MutationObserver`: the first change queues one microtask, which delivers every record since.

import { cancel, enqueue, invoke, startWait } from '../../core.js';
import { Map, Set } from '../../intrinsics.js';
import {
  create,
  expose,
  illegalConstructor,
  requireFunction,
  stateOf,
  states,
} from '../../web/idl.js';
import { nameOf, watchers } from './tree.js';
import { staticList, toNode, wrap } from './wrappers.js';

let pending = new Set();
let isQueued = false;
let lastRank = 0;

export class MutationRecord {
  constructor() {
    illegalConstructor();
  }
}
expose(MutationRecord, {
  fields: [
    'type',
    'target',
    'addedNodes',
    'removedNodes',
    'previousSibling',
    'nextSibling',
    'attributeName',
    'oldValue',
  ],
  shown: ['type', 'target'],
});

function notify() {
  const observers = [...pending].sort((a, b) => a.rank - b.rank);
  isQueued = false;
  pending = new Set();
  for (const observer of observers) {
    for (const node of observer.transients.splice(0)) {
      node.registrations = node.registrations.filter(
        (it) => !it.transient || it.observer !== observer,
      );
    }
    const records = observer.records.splice(0);
    const { callback, wrapper, box } = observer;
    if (records.length > 0) invoke(callback, wrapper, [records, wrapper], box);
  }
}

function wants({ options, node }, target, { type, attributeName }) {
  if (!options[type] || (node !== target && !options.subtree)) return false;
  return type !== 'attributes' || (options.attributeFilter?.includes(attributeName) ?? true);
}

function addRecord(observer, target, change, keepsOld) {
  const record = create(MutationRecord, {
    type: change.type,
    target: wrap(target),
    addedNodes: staticList(change.added ?? []),
    removedNodes: staticList(change.removed ?? []),
    previousSibling: wrap(change.previousSibling),
    nextSibling: wrap(change.nextSibling),
    attributeName: change.attributeName ?? null,
    oldValue: keepsOld ? change.oldValue : null,
  });
  observer.records.push(record);
  pending.add(observer);
  if (isQueued) return;
  isQueued = true;
  const { callback, box } = observer;
  enqueue('microtask', {
    origin: 'observer',
    callback,
    detail: 'MutationObserver',
    from: box,
    run: notify,
  });
}

// A node taken out of an observed subtree is still observed until the next delivery.
function follow(registration, removed) {
  for (const node of removed) {
    (node.registrations ??= []).push({ ...registration, node, transient: true });
    registration.observer.transients.push(node);
  }
}

watchers.mutated.push((target, change) => {
  if (lastRank === 0) return;
  const interested = new Map();
  for (let at = target; at; at = at.parent) {
    for (const registration of at.registrations ?? []) {
      const { observer, options } = registration;
      if (options.subtree && change.removed) follow(registration, change.removed);
      if (!wants(registration, target, change)) continue;
      const keepsOld = {
        attributes: options.attributeOldValue,
        characterData: options.characterDataOldValue,
      }[change.type];
      interested.set(observer, interested.get(observer) || keepsOld);
    }
  }
  for (const [observer, keepsOld] of interested) addRecord(observer, target, change, keepsOld);
});

function readOptions(given) {
  const options = {
    ...given,
    attributeFilter: given?.attributeFilter && [...given.attributeFilter],
  };
  options.attributes ??=
    options.attributeOldValue !== undefined || options.attributeFilter !== undefined;
  options.characterData ??= options.characterDataOldValue !== undefined;
  if (!options.childList && !options.attributes && !options.characterData) {
    throw new TypeError(
      "observe: one of 'childList', 'attributes' and 'characterData' must be true.",
    );
  }
  return options;
}

function unregister(observer, node) {
  node.registrations = (node.registrations ?? []).filter((it) => it.observer !== observer);
}

export class MutationObserver {
  constructor(callback) {
    requireFunction('MutationObserver', callback);
    states.set(this, {
      callback,
      wrapper: this,
      rank: ++lastRank,
      records: [],
      nodes: [],
      transients: [],
      box: 0,
    });
  }

  observe(target, given) {
    const observer = stateOf(this);
    const node = toNode(target, 'observe');
    const options = readOptions(given);
    unregister(observer, node);
    node.registrations.push({ observer, node, options });
    observer.nodes.push(node);
    const detail = `MutationObserver ${nameOf(node)}`;
    observer.box ||= startWait(
      { origin: 'listener', callback: observer.callback, detail, fact: 'observes' },
      Infinity,
    );
  }

  disconnect() {
    const observer = stateOf(this);
    for (const node of [...observer.nodes, ...observer.transients]) unregister(observer, node);
    if (observer.box) cancel(observer.box);
    Object.assign(observer, { records: [], nodes: [], transients: [], box: 0 });
  }

  takeRecords() {
    return stateOf(this).records.splice(0);
  }
}
expose(MutationObserver, { frames: ['observe', 'disconnect'], prefix: 'observer.' });
