import { toTimeStamp } from '../common/clock.js';
import { now } from '../core.js';
import { expose, requireArguments, stateOf, states } from './idl.js';

export const PHASES = { NONE: 0, CAPTURING_PHASE: 1, AT_TARGET: 2, BUBBLING_PHASE: 3 };

export class Event {
  constructor(type, init) {
    requireArguments(new.target.name, arguments.length, 1);
    states.set(this, {
      type: `${type}`,
      bubbles: Boolean(init?.bubbles),
      cancelable: Boolean(init?.cancelable),
      composed: Boolean(init?.composed),
      defaultPrevented: false,
      isTrusted: false,
      timeStamp: toTimeStamp(now()),
      target: null,
      currentTarget: null,
      eventPhase: PHASES.NONE,
      path: [],
    });
  }

  get srcElement() {
    return this.target;
  }

  get cancelBubble() {
    return Boolean(stateOf(this).stopped);
  }

  set cancelBubble(value) {
    if (value) stateOf(this).stopped = true;
  }

  get returnValue() {
    return !this.defaultPrevented;
  }

  set returnValue(value) {
    if (!value) this.preventDefault();
  }

  composedPath() {
    return [...stateOf(this).path];
  }

  preventDefault() {
    const state = stateOf(this);
    if (state.cancelable && !state.passive) state.defaultPrevented = true;
  }

  stopPropagation() {
    stateOf(this).stopped = true;
  }

  stopImmediatePropagation() {
    Object.assign(stateOf(this), { stopped: true, stoppedAtOnce: true });
  }

  initEvent(type, bubbles = false, cancelable = false) {
    Object.assign(stateOf(this), { type: `${type}`, bubbles, cancelable });
  }
}
expose(Event, {
  fields: [
    ...['type', 'target', 'currentTarget', 'eventPhase', 'bubbles', 'cancelable', 'composed'],
    ...['defaultPrevented', 'isTrusted', 'timeStamp'],
  ],
  shown: ['type', 'target', 'isTrusted'],
  constants: PHASES,
});

/** Makes a kind of event that adds the fields of `defaults`, of which the console prints `shown`. */
export function eventClass(name, Parent, defaults, shown = Object.keys(defaults)) {
  const { [name]: Class } = {
    [name]: class extends Parent {
      constructor(...args) {
        super(...args);
        const state = states.get(this);
        for (const field of Object.keys(defaults)) {
          const given = args[1]?.[field];
          state[field] = given === undefined ? defaults[field] : given;
        }
      }
    },
  };
  expose(Class, { fields: Object.keys(defaults), shown: ['type', ...shown] });
  return Class;
}

export const CustomEvent = eventClass('CustomEvent', Event, { detail: null });

export const MessageEvent = eventClass(
  'MessageEvent',
  Event,
  { data: null, origin: '', lastEventId: '', source: null, ports: Object.freeze([]) },
  ['data'],
);
