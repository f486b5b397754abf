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
  ...['submit', 'reset', 'invalid', 'toggle', 'load', 'error'],
  ...['transitionrun', 'transitionstart', 'transitionend', 'transitioncancel'],
  ...['animationstart', 'animationiteration', 'animationend', 'animationcancel'],
];

/** The events whose `on…` property or attribute on the body is the window's. */
export const BODY_EVENT_TYPES = [
  ...['load', 'error', 'focus', 'blur', 'resize', 'scroll'],
  ...['hashchange', 'message', 'pageshow', 'unhandledrejection', 'rejectionhandled'],
];

export const WINDOW_EVENT_TYPES = [
  ...EVENT_TYPES,
  ...BODY_EVENT_TYPES.filter((type) => !EVENT_TYPES.includes(type)),
];
