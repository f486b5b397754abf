// The browser's global object. Nearly all of it loads on first use, so that a snippet about timers
// and promises starts without the page or the network.

import { addUnsupported } from '../common/unsupported.js';
import { define, defineLazily, load, paintNow, setHooks, world } from '../core.js';
import { Symbol, defineProperty } from '../intrinsics.js';
import '../web/globals.js';
import { handled, queueRejections, rejected, uncaught } from './errors.js';
import { WINDOW_EVENT_TYPES } from './event-types.js';
import { continueLoading, expectContentLoaded, loading } from './loading.js';
import { TAGS } from './tag-names.js';
import './timers.js';

const PAGE = 'browser/dom/document.js';
const PARSER = 'browser/dom/parser.js';
const WINDOW_EVENTS = 'browser/window-events.js';

const FILES = {
  dialogs: 'alert confirm prompt',
  'dom/document': 'document',
  navigator: 'navigator location',
  storage: 'localStorage sessionStorage Storage',
  'ui-events':
    'UIEvent FocusEvent InputEvent KeyboardEvent MouseEvent PointerEvent SubmitEvent TransitionEvent ' +
    'AnimationEvent ProgressEvent ErrorEvent PromiseRejectionEvent HashChangeEvent ' +
    'PageTransitionEvent ToggleEvent',
  'window-events': 'addEventListener removeEventListener dispatchEvent postMessage reportError',
  worker: 'Worker',
  xhr: 'XMLHttpRequest',
};

const PAGE_INTERFACES =
  'Node CharacterData Text Comment Document DocumentFragment Element HTMLElement SVGElement ' +
  'NodeList RadioNodeList HTMLCollection DOMTokenList ValidityState MutationObserver ' +
  'MutationRecord Image Option getComputedStyle';

const UNSUPPORTED =
  'Animation Attr Audio AudioContext CSS CSSStyleSheet ClipboardEvent ClipboardItem CloseEvent ' +
  'CompressionStream DOMMatrix DOMParser DOMRect DataTransfer DecompressionStream DragEvent ' +
  'EventSource FileList FileReader FontFace IDBKeyRange ImageData IntersectionObserver ' +
  'KeyframeEffect MediaRecorder MediaSource MediaStream NodeFilter Notification OffscreenCanvas ' +
  'Path2D PerformanceObserver PopStateEvent RTCPeerConnection Range ' +
  'ReportingObserver ResizeObserver ShadowRoot SharedArrayBuffer SharedWorker SpeechRecognition ' +
  'SpeechSynthesisUtterance StorageEvent TaskController ' +
  'TouchEvent URLPattern WebSocket WebTransport WheelEvent ' +
  'XMLSerializer caches cookieStore createImageBitmap customElements getSelection history ' +
  'indexedDB matchMedia navigation open print scheduler showOpenFilePicker speechSynthesis ' +
  'visualViewport';

/** Defines globals that give `read(name)` until a snippet declares or assigns its own. */
function defineReplaceable(names, read, convert) {
  for (const name of names.split(' ')) {
    defineProperty(globalThis, name, {
      get: () => read(name),
      set(value) {
        define(globalThis, { [name]: convert ? convert(value) : value });
      },
      configurable: true,
    });
  }
}

define(globalThis, {
  window: globalThis,
  self: globalThis,
  innerWidth: 1024,
  innerHeight: 768,
  scrollX: 0,
  scrollY: 0,
  pageXOffset: 0,
  pageYOffset: 0,
  devicePixelRatio: 1,
  screen: { width: 1024, height: 768 },
  // With no layout, the page has nowhere to scroll to.
  scroll() {},
  scrollBy() {},
  scrollTo() {},
  [Symbol.toStringTag]: 'Window',
});
for (const file of Object.keys(FILES))
  defineLazily(globalThis, `browser/${file}.js`, FILES[file].split(' '));

const TAG_INTERFACES = Object.keys(TAGS).map((kind) => `HTML${kind}Element`);
for (const names of [PAGE_INTERFACES, ...TAG_INTERFACES])
  defineReplaceable(names, (name) => load(PAGE).interfaces[name]);

for (const type of WINDOW_EVENT_TYPES) {
  defineProperty(globalThis, `on${type}`, {
    get: () => load(WINDOW_EVENTS).getHandler(globalThis, type),
    set(callback) {
      load(WINDOW_EVENTS).setHandler(globalThis, type, callback);
    },
    configurable: true,
  });
}

defineReplaceable('top parent', () => globalThis);
defineReplaceable('event', () => load(WINDOW_EVENTS).currentEvent());
// This is why a method that has lost its object prints an empty `this.name`.
defineReplaceable('name status', () => '', String);

setHooks({
  uncaught,
  rejected,
  handled,
  paint: () => ({}),

  start() {
    addUnsupported(globalThis, '', UNSUPPORTED);
    if (world.mode === 'page') return;
    if (world.html !== '') {
      load(PAGE);
      paintNow();
    }
    expectContentLoaded([world.source]);
  },

  runPage() {
    load(PAGE);
    load(PARSER).parsePage();
  },

  beforeScript() {
    if (!/<script/i.test(world.html)) return;
    loading.isParsing = true;
    load(PARSER).runScriptsOfMarkup();
    loading.isParsing = false;
  },

  drained() {
    continueLoading();
    queueRejections();
  },

  input(action, target, text) {
    if (action === 'permission') load('browser/geolocation.js').answerPermission(text);
    else load(PAGE).receiveInput(action, target, text);
  },
});
