// The kinds of event that only browsers have.

import { defineProperty } from '../intrinsics.js';
import { Event, eventClass } from '../web/events.js';

const MODIFIERS = { altKey: false, ctrlKey: false, metaKey: false, shiftKey: false };
const POSITION = {
  clientX: 0,
  clientY: 0,
  pageX: 0,
  pageY: 0,
  offsetX: 0,
  offsetY: 0,
  screenX: 0,
  screenY: 0,
  x: 0,
  y: 0,
  movementX: 0,
  movementY: 0,
};
const KEY = { key: '', code: '', keyCode: 0, charCode: 0, which: 0, repeat: false };

export const UIEvent = eventClass('UIEvent', Event, { detail: 0, view: null }, []);
export const FocusEvent = eventClass('FocusEvent', UIEvent, { relatedTarget: null }, ['target']);
export const InputEvent = eventClass('InputEvent', UIEvent, { data: null, inputType: '' });
export const KeyboardEvent = eventClass('KeyboardEvent', UIEvent, { ...KEY, ...MODIFIERS }, [
  'key',
  'target',
]);
export const MouseEvent = eventClass(
  'MouseEvent',
  UIEvent,
  { button: 0, buttons: 0, relatedTarget: null, ...POSITION, ...MODIFIERS },
  ['target', 'isTrusted'],
);
defineProperty(MouseEvent.prototype, 'which', {
  get() {
    return this.button + 1;
  },
  configurable: true,
});
export const PointerEvent = eventClass(
  'PointerEvent',
  MouseEvent,
  { pointerId: 0, pointerType: '' },
  ['target', 'isTrusted'],
);
export const HashChangeEvent = eventClass('HashChangeEvent', Event, { oldURL: '', newURL: '' });
export const PageTransitionEvent = eventClass('PageTransitionEvent', Event, { persisted: false });
export const ToggleEvent = eventClass('ToggleEvent', Event, { oldState: '', newState: '' });
export const SubmitEvent = eventClass('SubmitEvent', Event, { submitter: null });
export const TransitionEvent = eventClass('TransitionEvent', Event, {
  propertyName: '',
  elapsedTime: 0,
});
export const AnimationEvent = eventClass('AnimationEvent', Event, {
  animationName: '',
  elapsedTime: 0,
});
export const ProgressEvent = eventClass('ProgressEvent', Event, {
  lengthComputable: false,
  loaded: 0,
  total: 0,
});
export const ErrorEvent = eventClass(
  'ErrorEvent',
  Event,
  { message: '', filename: '', lineno: 0, colno: 0, error: undefined },
  ['message', 'lineno', 'colno'],
);
export const PromiseRejectionEvent = eventClass(
  'PromiseRejectionEvent',
  Event,
  { promise: undefined, reason: undefined },
  ['reason'],
);
