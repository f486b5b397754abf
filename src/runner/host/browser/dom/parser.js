// Builds a whole page as a browser's parser does, stopping at each script. The markup is parsed at
// once, and its nodes join the document one by one, so that a script sees only what is above it.

import { invoke, isQueueEmpty, note, pageChanged, world } from '../../core.js';
import { Set } from '../../intrinsics.js';
import { fire } from '../../web/event-target.js';
import { findOwnFile } from '../../web/routes.js';
import { expectContentLoaded, loading } from '../loading.js';
import { contentOf, nodeOf, parseDocument, startTag, tokenize } from './markup.js';
import { ahead } from './missing.js';
import { download, execute, executeWhenReady, isExternal, kindOf, runCode, typeOf } from './scripts.js';
import { matchesAny, tryParse } from './selectors.js';
import { ELEMENT, adopt, closestTag, describeChange, elementsIn, insert, nameOf, root } from './tree.js';
import { wrap } from './wrappers.js';

/** @typedef {any} Node A record of tree.js. */

/** @type {(Node | null)[]} In the order of the markup. Null closes the innermost element. */
let steps = [];
let next = 0;
/** @type {Node[]} */
const open = [root];
/** @type {Node[]} The scripts that are yet to run, and that the end of parsing waits for. */
let awaited = [];
/** @type {Node[]} Those of them that run after the last node. */
const deferred = [];
/** @type {Node} The first thing to be seen that has come since the last frame was asked for. */
let unpainted;

/** @type {(script: Node) => 'parser' | 'defer' | 'module' | 'async'} As the trace names them. */
function timingOf(script) {
  const { attributes } = script;
  if (kindOf(script) === 'script' && !isExternal(script)) return 'parser';
  if (attributes.has('async')) return 'async';
  if (kindOf(script) === 'module') return 'module';
  return attributes.has('defer') ? 'defer' : 'parser';
}

/** @type {(token: any) => Node} */
function prepare(token) {
  /** @type {Node} */
  const node = nodeOf(token);
  if (node.type !== ELEMENT) return node;
  if (token.start !== undefined) node.stretch = { start: token.start, end: token.end };
  for (const [name, text, start, end] of token.attributes)
    if (name.startsWith('on') && start !== undefined) (node.handlers ??= {})[name] = { start, end, text };
  return node;
}

/** @returns {Node[]} The scripts that will run, in order. */
function findScripts() {
  const scripts = [];
  const around = [];
  for (const node of steps) {
    if (node === null) around.pop();
    else if (node.type === ELEMENT) around.push(node.tag);
    if (node?.stretch && kindOf(node) && !around.includes('template')) scripts.push(node);
  }
  return scripts;
}

/** @type {(node: Node) => void} */
function attach(node) {
  const parent = open.at(-1);
  describeChange(null);
  if (parent.connected && parent.tag !== 'template') insert(parent, [node]);
  else adopt(contentOf(parent), node);
  if (node.type === ELEMENT) open.push(node);

  const isSeen = node.type === ELEMENT ? !/^(script|style|template|noscript)$/.test(node.tag) : parent.tag === 'body' && node.data.trim() !== '';
  if (isSeen && !unpainted && node.connected && closestTag(parent, 'body')) unpainted = node;
}

function askForFrame() {
  const body = unpainted && closestTag(unpainted, 'body');
  if (body) pageChanged(body.number, nameOf(body), `${unpainted.tag ? startTag(unpainted) : unpainted.data.trim()}…`);
  unpainted = undefined;
}

/** @type {(script: Node) => boolean} */
const isAtHand = (script) => !isExternal(script) || download(script).hasArrived;

/** @type {(script: Node) => string} */
const codeOf = ({ download: fetched, stretch }) =>
  fetched ? (fetched.code?.text ?? '') : world.source.slice(stretch.start, stretch.end);

/** @type {string[]} */
const codes = [];

/** @type {(script: Node) => boolean} Whether it has run. If not, parsing resumes when it arrives. */
function runOrWait(script) {
  askForFrame();
  if (!isAtHand(script)) {
    script.download.onArrival = resume;
    return false;
  }
  awaited = awaited.filter((other) => other !== script);
  execute(script);
  return true;
}

/** @type {(element: Node) => boolean} Whether parsing can go on past the end of this element. */
function close(element) {
  if (element.tag !== 'script' || !element.stretch || !element.connected) return true;
  if (/^(importmap|text\/(babel|jsx|typescript))$/.test(typeOf(element)))
    note('unsupported', `<script type="${typeOf(element)}">`);
  // What the parser has added may have woken an observer, which goes first.
  if (!isQueueEmpty('microtask')) invoke(() => {});
  if (!kindOf(element)) return true;
  if (element.timing === 'parser') return runOrWait(element);
  if (element.timing === 'async') executeWhenReady(element);
  else deferred.push(element);
  return true;
}

function resume() {
  if (awaited.every(isAtHand)) expectContentLoaded(codes);
  for (; next < steps.length; next++) {
    if (steps[next] !== null) attach(steps[next]);
    else if (close(open.at(-1))) open.pop();
    else return;
  }

  askForFrame();
  if (loading.readyState === 'loading') {
    loading.readyState = 'interactive';
    ahead.matches = undefined;
    fire(wrap(root), 'readystatechange');
  }
  for (; deferred.length > 0; deferred.shift()) if (!runOrWait(deferred[0])) return;
  loading.isParsing = false;
}

/** @type {Node} A second copy of the page, made only if a script looks for something in vain. */
let whole;

/** @type {(selector: string) => boolean} */
function matchesInWholePage(selector) {
  const list = tryParse(selector);
  whole ??= parseDocument(world.source);
  return Boolean(list) && elementsIn(whole).some((/** @type {Node} */ it) => matchesAny(it, list, whole));
}

export function parsePage() {
  ahead.matches = matchesInWholePage;
  steps = tokenize(world.source).map((/** @type {any} */ token) => (token === null ? null : prepare(token)));
  const scripts = findScripts();
  for (const script of scripts) {
    Object.assign(script, { keepsOrder: true, timing: timingOf(script) });
    // A browser looks ahead in the markup, and so asks for all of them at once.
    if (isExternal(script)) download(script, true);
    codes.push(codeOf(script));
  }
  awaited = scripts.filter((script) => script.timing !== 'async');
  resume();
}

/** Runs the scripts of the `// @html` lines, which come before the snippet. */
export function runScriptsOfMarkup() {
  const scripts = elementsIn(root, 'script').filter(kindOf);
  for (const script of scripts) script.timing = timingOf(script);
  const blocking = scripts.filter((/** @type {Node} */ script) => script.timing === 'parser');
  for (const script of new Set([...blocking, ...scripts])) {
    const file = isExternal(script) && findOwnFile(script.attributes.get('src'));
    if (script.timing === 'async' || (isExternal(script) && !file)) {
      script.timing = 'async';
      executeWhenReady(script);
    } else if (file) runCode(script, file);
    else execute(script);
  }
}
