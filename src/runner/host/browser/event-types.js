/** The events that have an `on…` property on the window, the document and every element. */
export const EVENT_TYPES = [
  ...['click', 'dblclick', 'contextmenu', 'pointerdown', 'pointerup', 'mousedown', 'mouseup'],
  ...[
    'mouseover',
    'mouseout',
    'mouseenter',
    'mouseleave',
    'mousemove',
    'wheel',
    'scroll',
    'resize',
  ],
  ...['keydown', 'keypress', 'keyup', 'beforeinput', 'input', 'change', 'focus', 'blur'],
  ...['submit', 'reset', 'invalid', 'load', 'error'],
  ...['transitionrun', 'transitionstart', 'transitionend', 'transitioncancel'],
  ...['animationstart', 'animationend'],
];

export const WINDOW_EVENT_TYPES = [
  ...EVENT_TYPES,
  'hashchange',
  'message',
  'unhandledrejection',
  'rejectionhandled',
];
