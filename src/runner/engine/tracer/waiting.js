// Tells a wait on the clock from code that only notes the time. A wait is a loop, or a function
// that brings itself back, whose end depends on what the clock says.

import { programs, programsAt } from './program.js';
import { isFunction, lastName, walk } from './syntax.js';
import { FIRST_COLUMN } from './text.js';

/** @typedef {import('./syntax.js').Node} Node */

const CLOCKS = ['Date', 'performance', 'hrtime', 'uptime', 'timeRemaining'];
const LOOPS = /^(For|ForIn|ForOf|While|DoWhile)Statement$/;
const EXITS = /^((Break|Return|Throw)Statement|YieldExpression)$/;
const REPEATERS = ['then', 'queueMicrotask', 'nextTick'];
const FRAME = /@([^/].*):(\d+):(\d+)$/gm;

/** So few reads cannot move the clock, and most snippets make no more. */
const UNEXAMINED_READS = 16;

/** @type {(node: Node, test: (node: Node) => unknown) => boolean} */
function has(node, test) {
  let isFound = false;
  walk(node, (each) => !(isFound ||= Boolean(test(each))) && lastName(each) !== 'length');
  return isFound;
}

/** @type {(node: Node, names: Set<unknown>) => boolean} */
const mentions = (node, names) => has(node, (it) => it.type === 'Identifier' && names.has(it.name));

/** @param {Node} node What decides whether a part of it runs. */
const conditionOf = (node) => (node.type === 'LogicalExpression' ? node.left : node.test);

/** @type {(node: Node) => [Node, Node] | undefined} What a node names, and the value it gives it. */
function bindingOf(node) {
  if (node.type === 'FunctionDeclaration') return [node.id, node];
  if (node.type === 'VariableDeclarator') return [node.id, node.init];
  if (node.type === 'AssignmentExpression') return [node.left, node.right];
  if (node.type === 'Property') return [node.key, node.value];
  if (node.type === 'UpdateExpression') return [node.argument, undefined];
  return /^Class(Method|Field)$/.test(node.type) ? [node.name, node.body ?? node.init] : undefined;
}

/** @type {(target: Node) => (string | undefined)[]} */
function namesIn(target) {
  /** @type {string[]} */
  const names = [];
  if (!/Pattern$/.test(target?.type)) return [lastName(target)];
  walk(target, (node) => names.push(node.name));
  return names;
}

/** @param {Node[]} nodes The names that may hold what the clock said, or depend on it. */
function findTimedNames(nodes) {
  /** @type {[Node, Node][]} */
  const flows = nodes.map(bindingOf).filter((it) => it !== undefined);
  const functions = new Map(
    flows.filter(([, value]) => isFunction(value)).map(([name, value]) => [lastName(name), value]),
  );
  for (const node of nodes) {
    const callee = node.callee && functions.get(lastName(node.callee));
    for (const [i, parameter] of callee?.params.entries() ?? []) flows.push([parameter, node.arguments[i]]);
    if (node.type !== 'IfStatement') continue;
    walk([node.consequent, node.alternate], (inner) => {
      if (/^(Assignment|Update)/.test(inner.type)) flows.push([bindingOf(inner)?.[0], node.test]);
    });
  }

  /** @type {Set<unknown>} */
  const timed = new Set(CLOCKS);
  for (let size = 0; size < timed.size;) {
    ({ size } = timed);
    for (const [target, value] of flows) {
      if (mentions(value, timed)) for (const name of namesIn(target)) if (name) timed.add(name);
    }
  }
  return { timed, functions };
}

/** @type {(program: any) => number[][]} Where each of its waits starts and ends in the text. */
function findWaits({ statements, text }) {
  /** @type {Node[]} */
  const nodes = [];
  walk(statements, (node) => nodes.push(node));
  const { timed, functions } = findTimedNames(nodes);
  /** @param {Node} node */
  const isTimed = (node) => mentions(conditionOf(node), timed);
  /** @param {Node} node */
  const leaves = (node) => EXITS.test(node.type) || node.operator === 'await';

  /** @param {Node} node */
  function isWait(node) {
    if (LOOPS.test(node.type))
      return isTimed(node) || has(node.body, (it) => isTimed(it) && has(it, leaves));
    if (!isFunction(node) || !has(node.body, isTimed)) return false;
    const own = [...functions].filter(([, it]) => it === node).map(([name]) => name);
    const repeaters = new Set([...own, node.id?.name, ...REPEATERS]);
    return has(node.body, (it) => it.callee && repeaters.has(lastName(it.callee) ?? ''));
  }
  return nodes.filter(isWait).map((node) => [text.startOf(node), text.endOf(node)]);
}

/** @type {(program: any) => number[][]} */
const waitsOf = (program) => (program.waits ??= findWaits(program));

let reads = 0;
let readsOutside = 0;
let nextLook = 0;

/** Whether the code that is reading the clock is inside a wait. It needs no debugger. */
export function isWaitingOnClock() {
  if (++reads <= UNEXAMINED_READS) return true;
  if (reads < nextLook || programs.every((program) => waitsOf(program).length === 0)) return false;

  for (const [, url, line, column] of `${new Error().stack}`.matchAll(FRAME)) {
    const offset = programsAt(url)[0]?.text.offsetOf(Number(line), Number(column) - 1 + FIRST_COLUMN);
    /** @type {number[][]} */
    const waits = programsAt(url).flatMap(waitsOf);
    if (!waits.some(([start, end]) => start <= offset && offset < end)) continue;
    readsOutside = 0;
    return true;
  }
  // Looking at the stack is slow, so do it less often the longer it shows no wait.
  nextLook = reads + (++readsOutside >> 6);
  return false;
}
