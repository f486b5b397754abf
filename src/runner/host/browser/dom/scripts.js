// The `<script>` element: fetching its code and running it. parser.js says when, for a page's own.

import { enqueue, runSource, startWait } from '../../core.js';
import { fire } from '../../web/event-target.js';
import { delayLoad } from '../loading.js';
import { flagAttribute, reflect } from './attributes.js';
import { textAccessor } from './node.js';
import { replyTo } from './resources.js';
import { classOf } from './tags.js';
import { textOf, watchers } from './tree.js';
import { defineAccessors, wrap } from './wrappers.js';

/** @typedef {any} Element A record of tree.js. */

/**
 * @typedef {object} Download
 * @property {boolean} succeeds
 * @property {import('../../core.js').Where} [code] A simulated answer has none.
 * @property {boolean} hasArrived
 * @property {() => void} [onArrival]
 * @property {() => void} release Lets the window's `load` come.
 */

const CLASSIC = /^((text|application)\/(x-)?(java|ecma)script|text\/jscript)?$/;

/** @type {{element: Element}} What `document.currentScript` gives. */
export const current = { element: null };

/** @type {(script: Element) => string} */
export const typeOf = (script) => (script.attributes.get('type') ?? '').trim().toLowerCase();

/** @type {(script: Element) => 'script' | 'module' | undefined} Undefined for what never runs. */
export function kindOf(script) {
  if (typeOf(script) === 'module') return 'module';
  return CLASSIC.test(typeOf(script)) && !script.attributes.has('nomodule') ? 'script' : undefined;
}

/** @type {(script: Element) => boolean} */
export const isExternal = (script) => script.attributes.has('src');

/**
 * Asks for an external script's code, once.
 * @type {(script: Element, mustExist?: boolean) => Download}
 */
export function download(script, mustExist = false) {
  if (script.download) return script.download;
  const url = script.attributes.get('src').trim();
  const { status, code, delay, ...timing } = replyTo(script, url, mustExist);
  const succeeds = status >= 200 && status < 300;
  script.download = { succeeds, code, hasArrived: false, release: delayLoad() };
  function run() {
    script.download.hasArrived = true;
    script.download.onArrival?.();
  }
  startWait({ origin: 'network', label: `GET ${url}`, detail: '<script>', run }, delay, 'task', timing);
  return script.download;
}

/** @type {(script: Element, code: import('../../core.js').Where) => void} */
export function runCode(script, code) {
  const outer = current.element;
  const kind = kindOf(script);
  current.element = kind === 'script' ? script : null;
  try {
    runSource(code, kind, script.timing);
  } finally {
    current.element = outer;
  }
}

/** @type {(script: Element) => void} Runs one whose code is at hand. */
export function execute(script) {
  if (!script.download) {
    runCode(script, script.stretch ?? { name: 'script', text: textOf(script) });
    return;
  }
  const { succeeds, code, release } = script.download;
  if (succeeds && code) runCode(script, code);
  fire(wrap(script), succeeds ? 'load' : 'error');
  release();
}

/** @type {(script: Element) => void} Runs it in a task of its own, as soon as it can. */
export function executeWhenReady(script) {
  if (isExternal(script) && !download(script).hasArrived) {
    script.download.onArrival = () => execute(script);
    return;
  }
  const release = delayLoad();
  function run() {
    execute(script);
    release();
  }
  enqueue('task', { origin: 'event', label: '<script>', detail: '<script>', run });
}

/** @type {Element[]} Those that were added with `async = false`, which keep their order. */
const inOrder = [];

function executeInOrder() {
  while (inOrder[0]?.download.hasArrived) execute(inOrder.shift());
}

/** @type {(script: Element) => void} For one that code has put in the page. */
function start(script) {
  const isEmpty = !isExternal(script) && textOf(script) === '';
  if (script.hasStarted || !script.connected || isEmpty || !kindOf(script)) return;
  script.hasStarted = true;
  if (isExternal(script) && script.keepsOrder) {
    inOrder.push(script);
    download(script).onArrival = executeInOrder;
  } else if (isExternal(script) || kindOf(script) === 'module') executeWhenReady(script);
  else execute(script);
}

/** @type {Element[]} They start once the change that brought them is complete. */
const added = [];

watchers.moved.push((/** @type {Element} */ element) => {
  if (element.tag === 'script' && !element.hasStarted) added.push(element);
});
watchers.mutated.push((/** @type {Element} */ target) => {
  if (target.tag === 'script') start(target);
  if (added.length > 0) added.splice(0).forEach(start);
});

reflect(classOf('script'), flagAttribute, 'defer noModule');
defineAccessors(classOf('script'), {
  text: textAccessor('text'),
  async: {
    get: (/** @type {Element} */ script) => script.attributes.has('async') || !script.keepsOrder,
    /** @type {(script: Element, value: unknown) => void} */
    set(script, value) {
      script.keepsOrder = !value;
      flagAttribute('async').set(script, value);
    },
  },
});
